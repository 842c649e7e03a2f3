#pragma once

#include "games/editor/model/map_document.h"
#include "games/editor/model/patch.h"

namespace madang::editor {

/// The marked rectangle of the drawing. Once it is moved, turned or pasted it floats: whatever it passes over comes
/// back, and all that is done with it is one undo step, until something else is marked or changed.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(MapDocument& document, QObject* parent = nullptr);

    const std::optional<QRect>& area() const { return m_area; }

    /// Something must be marked.
    Patch content() const;

    /// The corners may lie outside the map.
    void mark(QPoint corner, QPoint opposite);
    void unmark();

    /// As near to there as the map allows.
    void moveTo(QPoint corner);
    void clear();
    void mirror();

    /// Each is false, and does nothing, if the map has no room for the result.
    bool turn();
    bool paste(const Patch& patch, QPoint corner);

signals:
    void changed();

private:
    struct Floating {
        tilt::Map under;
        Patch patch;
    };

    Floating lifted() const;
    bool lay(const Floating& floating, QPoint corner);

    MapDocument& m_document;
    std::optional<QRect> m_area;
    std::optional<Floating> m_floating;
    bool m_laying = false;
};

} // namespace madang::editor
