#pragma once

#include "games/tilt/model/search/solver.h"

namespace madang::tilt {

/// Finds some solution, or that there is none, also on maps that are too crowded for solve(). The map must be playable.
/// On an ordinary map the solution is a shortest one, and says so.
Solution solveAny(const Map& map, std::size_t budgetBytes = usualSolverBudget,
                  const Cancelled& cancelled = neverCancelled);

/// The same, but then it spends the budget again on looking for a shortest solution.
Solution solveWell(const Map& map, std::size_t budgetBytes, const Cancelled& cancelled);

} // namespace madang::tilt
