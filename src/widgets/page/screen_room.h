#pragma once

#include <QSize>

class QWidget;

namespace madang {

/// The largest that the inside of a window can be on its screen.
QSize roomFor(const QWidget& window);

} // namespace madang
