#include "widgets/page/screen_room.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

namespace madang {

QSize roomFor(const QWidget& window) {
    constexpr QSize frame(16, 48);
    // Wayland does not tell a program how much of the screen its panels take.
    const QSize panels(0, QGuiApplication::platformName().startsWith("wayland") ? 56 : 0);
    return window.screen()->availableSize() - frame - panels;
}

} // namespace madang
