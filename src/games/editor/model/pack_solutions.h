#pragma once

#include "games/tilt/model/search/solver.h"

namespace madang::editor {

/// For each map the best solution that can be found in reasonable time. A draft counts as unsolvable.
QList<tilt::Solution> solveEach(const QList<tilt::Level>& levels, const Cancelled& cancelled);

/// The places of the maps from the easiest to the hardest, and then of those with no solution. Ties keep their order.
QList<int> orderByDifficulty(const QList<tilt::Solution>& solutions);

} // namespace madang::editor
