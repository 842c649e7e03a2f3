#pragma once

#include "games/tilt/model/maps/map.h"

#include <QRect>

namespace madang::editor {

/// A rectangle of cells that has been lifted from a map. Unlike a map, it may be a single cell wide.
struct Patch {
    QSize size;
    QList<tilt::Cell> cells; ///< row by row

    static Patch of(const tilt::Map& map, const QRect& area);

    /// Rows of digits, as text() writes them.
    static std::optional<Patch> fromText(const QString& text);
    QString text() const;

    Patch turnedClockwise() const;
    Patch mirrored() const;

    /// Its empty cells let the map show through, and its hole takes the place of the map's. It must fit.
    tilt::Map laidOn(tilt::Map map, QPoint corner) const;

    tilt::Cell at(int x, int y) const { return cells[y * size.width() + x]; }
};

tilt::Map cleared(tilt::Map map, const QRect& area);

} // namespace madang::editor
