#pragma once

#include <QString>

class QWidget;

namespace madang {

/// Has a screen reader say what has just happened in a widget that is in sight, without moving the focus.
void announce(QWidget& source, const QString& news);

} // namespace madang
