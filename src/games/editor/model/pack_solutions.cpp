#include "games/editor/model/pack_solutions.h"

#include "games/tilt/model/search/any_solution.h"

#include <numeric>

namespace madang::editor {

using namespace tilt;

QList<Solution> solveEach(const QList<Level>& levels, const Cancelled& cancelled) {
    constexpr std::size_t budget = 32 * mebibyte;
    QList<Solution> solutions;
    for (const Level& level : levels)
        solutions.append(flawOf(level.map) ? Solution{Solution::Verdict::Unsolvable}
                                           : solveWell(level.map, budget, cancelled));
    return solutions;
}

QList<int> orderByDifficulty(const QList<Solution>& solutions) {
    QList<int> order(solutions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](int index) { return std::pair(!solutions[index].wins(), solutions[index].moves.size()); });
    return order;
}

} // namespace madang::editor
