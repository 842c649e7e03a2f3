#include "widgets/page/press_watcher.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QStyleHints>

namespace madang {

bool PressWatcher::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        notePress(key, {.key = key.key()}, key.isAutoRepeat());
        break;
    }
    case QEvent::MouseButtonPress: {
        const auto& click = *static_cast<QMouseEvent*>(event);
        notePress(click, {.place = click.position()}, false);
        break;
    }
    case QEvent::KeyRelease:
    case QEvent::MouseButtonRelease: noteRelease(*static_cast<QInputEvent*>(event)); break;
    default: break;
    }
    return false;
}

void PressWatcher::notePress(const QInputEvent& event, const Press& press, bool held) {
    const QStyleHints& hints = *QGuiApplication::styleHints();
    // Someone who clicks on impatiently is a little slower than a double click.
    const bool soon = event.timestamp() - m_lastTime < static_cast<quint64>(hints.mouseDoubleClickInterval()) * 3 / 2;
    const bool same =
        press.key == m_last.key && (press.place - m_last.place).manhattanLength() <= hints.startDragDistance();
    if (!held && !(same && soon))
        m_promptAtStart = m_prompt;
    m_last = press;
    m_lastTime = event.timestamp();
    m_pressing = true;
    ++m_presses;
}

void PressWatcher::noteRelease(const QInputEvent& event) {
    m_lastTime = event.timestamp();
    // Queued, because a button acts on the release, which it has yet to receive.
    QMetaObject::invokeMethod(
        this, [this, presses = m_presses] { m_pressing = m_pressing && presses != m_presses; }, Qt::QueuedConnection);
}

} // namespace madang
