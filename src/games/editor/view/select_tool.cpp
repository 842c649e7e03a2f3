#include "games/editor/view/select_tool.h"

#include "widgets/page/keys.h"

namespace madang::editor {

void SelectTool::aimAt(QPoint place) {
    if (!area() || !area()->contains(place))
        m_selection.mark(place, place);
}

void SelectTool::press(QPoint place, bool alwaysMarks) {
    const tilt::Map& map = m_document.map();
    const bool isOnSomething =
        (area() && area()->contains(place)) || (map.contains(place) && map.at(place) != tilt::Cell::Empty);
    release();
    if (isOnSomething && !alwaysMarks) {
        aimAt(place);
        m_grip = place - area()->topLeft();
    } else {
        m_anchor = place;
        m_selection.mark(place, place);
    }
}

void SelectTool::dragTo(QPoint place) {
    if (m_grip)
        m_selection.moveTo(place - *m_grip);
    else if (m_anchor)
        m_selection.mark(*m_anchor, place);
}

void SelectTool::release() {
    m_anchor = m_grip = std::nullopt;
}

bool SelectTool::handleKey(const QKeyEvent& key, QPoint before, QPoint cursor) {
    const QPoint step = arrowOf(key);
    if (!step.isNull() && isCarrying()) {
        m_selection.moveTo(area()->topLeft() + step);
    } else if (!step.isNull() && key.modifiers().testFlag(Qt::ShiftModifier)) {
        m_anchor = m_anchor && area() ? m_anchor : before;
        m_selection.mark(*m_anchor, cursor);
    } else if (!step.isNull()) {
        release();
    } else if (isEnterOrSpace(key) && !key.isAutoRepeat()) {
        if (isCarrying())
            release();
        else
            press(cursor, false);
    } else if (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace) {
        if (!area())
            aimAt(cursor);
        m_selection.clear();
    } else if (key.key() == Qt::Key_Escape && area()) {
        m_selection.unmark();
    } else {
        return isEnterOrSpace(key);
    }
    return true;
}

} // namespace madang::editor
