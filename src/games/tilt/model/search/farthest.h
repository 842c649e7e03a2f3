#pragma once

#include "games/tilt/model/maps/map.h"

namespace madang::tilt {

/// A map with the length of its shortest solution.
struct Rated {
    Map map;
    int moves = 0;
    int positions = 0; ///< that were looked at to find it
};

/// The map restarted from the position, among those that play can reach, that is farthest from a win but no farther
/// than `mostMoves`. Empty if none can be won, or there are more than `mostPositions`. The map must be playable.
std::optional<Rated> restartedFarthest(const Map& map, int mostMoves, int mostPositions);

} // namespace madang::tilt
