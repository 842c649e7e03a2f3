#pragma once

#include <QStringList>

namespace madang {

/// The text, cut with an ellipsis to about the width of so many Latin letters. It needs no font, so a name is cut alike
/// in the window and on a phone.
QString shortened(const QString& text, int letters);

/// The same for names that differ, so that they still do: of those that would look alike, the middle is cut instead.
QStringList shortenedApart(const QStringList& names, int letters);

} // namespace madang
