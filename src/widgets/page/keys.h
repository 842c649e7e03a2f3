#pragma once

#include <QKeyEvent>

namespace madang {

inline bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

inline bool isEnterOrSpace(const QKeyEvent& event) {
    return isEnter(event) || event.key() == Qt::Key_Space;
}

/// The step that an arrow key stands for, or a null point.
inline QPoint arrowOf(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    default: return {};
    }
}

} // namespace madang
