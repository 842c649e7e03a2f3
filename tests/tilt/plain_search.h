#pragma once

#include "tilt/maps.h"

#include <QSet>

namespace madang::test {

struct PlainAnswer {
    std::optional<int> moves;
    qsizetype positions;
};

/// Breadth-first search over whole maps, with nothing in common with the solver, not even the rule.
inline PlainAnswer plainSearch(const tilt::Map& start) {
    using tilt::Cell;
    QSet<QString> seen{start.shareCode()};
    QList<tilt::Map> layer{start};
    for (int moves = 1; !layer.isEmpty(); ++moves) {
        for (const tilt::Map& before : std::exchange(layer, {})) {
            for (const tilt::Direction direction : tilt::allDirections) {
                const tilt::Map after = tiltedByHand(before, direction);
                if (after.count(Cell::Green) < before.count(Cell::Green))
                    continue;
                if (after.count(Cell::Red) == 0)
                    return {moves, seen.size()};
                const qsizetype known = seen.size();
                seen.insert(after.shareCode());
                if (seen.size() > known)
                    layer.append(after);
            }
        }
    }
    return {std::nullopt, seen.size()};
}

} // namespace madang::test
