#include "games/bingo/view/look_watcher.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace madang::bingo {

LookWatcher::LookWatcher(QWidget& board, QAbstractButton& button, QObject* parent) : QObject(parent), m_button(button) {
    connect(&button, &QAbstractButton::clicked, this, &LookWatcher::lookingChanged);
    board.installEventFilter(this);
}

void LookWatcher::setEnabled(bool enabled) {
    m_isEnabled = enabled;
    m_button.setVisible(enabled);
}

void LookWatcher::showLooking(bool looking) {
    m_button.setChecked(looking);
}

bool LookWatcher::eventFilter(QObject* /*board*/, QEvent* event) {
    if (!m_isEnabled)
        return false;
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut && !m_button.hasFocus())
        emit lookingChanged(false);
    const bool isSpace = (type == QEvent::KeyPress || type == QEvent::KeyRelease) &&
                         static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    const bool isRightButton = (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease) &&
                               static_cast<QMouseEvent*>(event)->button() == Qt::RightButton;
    if (isRightButton || (isSpace && !static_cast<QKeyEvent*>(event)->isAutoRepeat()))
        emit lookingChanged(type == QEvent::KeyPress || type == QEvent::MouseButtonPress);
    return isSpace || isRightButton;
}

} // namespace madang::bingo
