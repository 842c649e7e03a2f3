#pragma once

#include "core/job.h"
#include "core/storage/files.h"
#include "games/tilt/model/maps/direction.h"
#include "games/tilt/model/maps/map.h"

namespace madang::tilt {

constexpr std::size_t usualSolverBudget = 512 * mebibyte;

/// What a search found out about a map.
struct Solution {
    enum class Verdict { Solved, Unsolvable, Unknown };

    Verdict verdict = Verdict::Unknown;
    QList<Direction> moves = {};
    std::size_t positionsSeen = 0;
    bool isShortest = true; ///< false if the moves win, but fewer might

    bool wins() const { return verdict == Verdict::Solved; }

    /// Of a shortest solution, if that is known.
    std::optional<int> length() const {
        return wins() && isShortest ? std::optional(static_cast<int>(moves.size())) : std::nullopt;
    }
};

/// Breadth-first search. The map must be playable. The verdict is Unknown past the budget, or if it was cancelled.
Solution solve(const Map& map, std::size_t budgetBytes = usualSolverBudget,
               const Cancelled& cancelled = neverCancelled);

/// The cells of the pieces and walls that could each be taken away without changing the shortest length.
QList<int> idleCells(const Map& map, int shortest, std::size_t budgetBytes = usualSolverBudget,
                     const Cancelled& cancelled = neverCancelled);

} // namespace madang::tilt
