#pragma once

#include "core/chance.h"
#include "core/job.h"
#include "core/range.h"
#include "games/tilt/model/search/farthest.h"

namespace madang::tilt {

/// Both searches climb: make a small edit, restart the map from its position farthest from a win, and keep what is
/// not much worse. Each tells `onLonger` of every map that is longer than all before it.
using OnLonger = std::function<void(const Rated&)>;

/// What kind of map to make.
struct Recipe {
    QSize size{5, 5};
    Range moves;
    int mostPieces = Map::mostCells;
    bool lean = false; ///< no piece or wall that could go without changing the shortest length
};

/// Goes on until it has found one, or is cancelled. The puzzles of the days come from it, so what it makes of a seed
/// must stay as it is.
std::optional<Rated> generate(const Recipe& recipe, Chance& chance, const Cancelled& cancelled,
                              const OnLonger& onLonger = {});

/// Searches from a playable map until it is cancelled. `start.moves` is 0 for a map that cannot be won.
void makeHarder(const Rated& start, Chance& chance, const Cancelled& cancelled, const OnLonger& onLonger);

} // namespace madang::tilt
