#pragma once

#include <QString>

namespace madang {

/// The text, cut with an ellipsis to about the width of so many Latin letters. It needs no font, so a name is cut alike
/// in the window and on a phone.
QString shortened(const QString& text, int letters);

} // namespace madang
