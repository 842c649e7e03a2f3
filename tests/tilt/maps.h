#pragma once

#include "core/chance.h"
#include "games/tilt/model/rules.h"

namespace madang::test {

inline tilt::Map mapOf(const QString& shareCode) {
    return tilt::Map::fromShareCode(shareCode).value();
}

/// A playable map of any size, with up to `mostPieces` pieces.
inline tilt::Map randomMap(Chance& chance, int mostPieces = 12) {
    using tilt::Cell;
    tilt::Map map({chance.between(2, 11), chance.between(2, 11)});
    for (int cell = 0; cell < map.cellCount(); ++cell)
        map.set(cell, chance.below(5) == 0 ? Cell::Wall : Cell::Empty);
    for (int pieces = chance.below(mostPieces); pieces > 0; --pieces)
        map.set(chance.below(map.cellCount()), chance.below(2) == 0 ? Cell::Red : Cell::Green);
    const int hole = chance.below(map.cellCount());
    map.set(hole, Cell::Hole);
    map.set((hole + chance.between(1, map.cellCount() - 1)) % map.cellCount(), Cell::Red);
    return map;
}

/// A tilt done the slow and obvious way, a cell at a time, to hold the real rule against.
inline tilt::Map tiltedByHand(tilt::Map map, tilt::Direction direction) {
    for (bool moved = true; moved;) {
        moved = false;
        for (int cell = 0; cell < map.cellCount(); ++cell) {
            const QPoint next = map.placeOf(cell) + stepOf(direction);
            if (!isPiece(map.at(cell)) || !map.contains(next) || map.at(next) == tilt::Cell::Wall ||
                isPiece(map.at(next)))
                continue;
            if (map.at(next) == tilt::Cell::Empty)
                map.set(next, map.at(cell));
            map.set(cell, tilt::Cell::Empty);
            moved = true;
        }
    }
    return map;
}

} // namespace madang::test
