#include "games/editor/model/patch.h"

namespace madang::editor {

using tilt::Cell;
using tilt::Map;

namespace {

template <class CellAt>
Patch patchOf(QSize size, CellAt cellAt) {
    Patch patch{size, {}};
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            patch.cells.append(cellAt(x, y));
    }
    return patch;
}

} // namespace

Patch Patch::of(const Map& map, const QRect& area) {
    return patchOf(area.size(), [&](int x, int y) { return map.at(area.topLeft() + QPoint(x, y)); });
}

std::optional<Patch> Patch::fromText(const QString& text) {
    const QStringList rows = text.left(qsizetype{2} * Map::mostCells).split('\n');
    const auto isRow = [&](const QString& row) {
        return !row.isEmpty() && row.size() == rows.first().size() &&
               std::ranges::all_of(row, [](QChar digit) { return tilt::cellOfDigit(digit.unicode()).has_value(); });
    };
    if (!std::ranges::all_of(rows, isRow))
        return std::nullopt;
    return patchOf({static_cast<int>(rows.first().size()), static_cast<int>(rows.size())},
                   [&](int x, int y) { return *tilt::cellOfDigit(rows[y][x].unicode()); });
}

QString Patch::text() const {
    QString digits;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        if (index > 0 && index % size.width() == 0)
            digits += '\n';
        digits += tilt::digitOf(cells[index]);
    }
    return digits;
}

Patch Patch::turnedClockwise() const {
    return patchOf(size.transposed(), [this](int x, int y) { return at(y, size.height() - 1 - x); });
}

Patch Patch::mirrored() const {
    return patchOf(size, [this](int x, int y) { return at(size.width() - 1 - x, y); });
}

Map Patch::laidOn(Map map, QPoint corner) const {
    if (cells.contains(Cell::Hole))
        map.removeAll(Cell::Hole);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            if (at(x, y) != Cell::Empty)
                map.set(corner + QPoint(x, y), at(x, y));
        }
    }
    return map;
}

Map cleared(Map map, const QRect& area) {
    for (int cell = 0; cell < map.cellCount(); ++cell) {
        if (area.contains(map.placeOf(cell)))
            map.set(cell, Cell::Empty);
    }
    return map;
}

} // namespace madang::editor
