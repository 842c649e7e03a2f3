#pragma once

#include "games/editor/model/selection.h"

class QKeyEvent;

namespace madang::editor {

/// What the mouse and the keys mean while Select is the tool.
class SelectTool {
public:
    SelectTool(Selection& selection, const MapDocument& document) : m_selection(selection), m_document(document) {}

    const std::optional<QRect>& area() const { return m_selection.area(); }

    /// Whether the mouse or the arrow keys are moving what is marked.
    bool isCarrying() const { return m_grip && area(); }

    /// A press on what is marked, or on a piece or wall, takes hold of it. Any other starts a rectangle.
    void press(QPoint place, bool alwaysMarks);
    void dragTo(QPoint place);
    void release();

    /// Space takes hold or lets go, the arrows carry, and with Shift they mark. `cursor` is where an arrow has led.
    /// False for a key that means nothing here.
    bool handleKey(const QKeyEvent& key, QPoint before, QPoint cursor);

    /// Marks the cell, unless it is in what is marked.
    void aimAt(QPoint place);

private:
    Selection& m_selection;
    const MapDocument& m_document;
    std::optional<QPoint> m_anchor; ///< the fixed corner of a rectangle that is being marked
    std::optional<QPoint> m_grip;   ///< where the marked area is held, from its corner
};

} // namespace madang::editor
