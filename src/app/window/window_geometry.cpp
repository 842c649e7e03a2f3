#include "app/window/window_geometry.h"

#include "app/settings.h"
#include "widgets/page/screen_room.h"

#include <QEvent>
#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

namespace madang {

WindowGeometry::WindowGeometry(QWidget& window, Settings& settings) : m_window(window), m_settings(settings) {
    restore();
    window.installEventFilter(this);
}

void WindowGeometry::restore() {
    const QSize room = roomFor(m_window);
    m_window.setMinimumSize(m_window.minimumSize().boundedTo(room));
    m_window.resize(m_window.size().boundedTo(room));
    const bool restored = m_window.restoreGeometry(m_settings->geometry);
    if (restored && !QGuiApplication::screenAt(m_window.geometry().center())) {
        m_window.resize(m_window.size().boundedTo(room));
        m_window.move(QGuiApplication::primaryScreen()->availableGeometry().center() - m_window.rect().center());
    }
}

bool WindowGeometry::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool changed = type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange;
    if (changed && m_window.isVisible())
        m_settings.set(&Preferences::geometry, m_window.saveGeometry());
    return false;
}

} // namespace madang
