#pragma once

#include "core/job.h"
#include "games/bingo/model/card.h"

#include <memory>
#include <vector>

namespace madang::bingo {

/// Best play when the other card is hidden. The other side's call is then a random unmarked cell of one's own card,
/// so one's own marks are all there is to know: no card at all is among the arguments.
class HiddenSolver {
public:
    /// Takes 16 MiB. Null if it was cancelled.
    static std::shared_ptr<const HiddenSolver> solve(Grid grid, int target, bool callsFirst,
                                                     const Cancelled& cancelled = neverCancelled);

    /// The cells that finish the card soonest on average. It must be one's own turn, and the card not finished.
    Marks bestCells(Marks marks) const;

    /// The call, counting both sides', at which the card is finished on average.
    double expectedFinish(Marks marks) const;

private:
    static constexpr int symmetryCount = 32;

    /// The marks under each of the card's symmetries. They all finish equally soon, so only the smallest is stored.
    using Images = std::array<std::int32_t, symmetryCount>;

    /// In whole units of 2^-32 calls, so that a seed repeats on every platform.
    using Finish = std::uint64_t;

    HiddenSolver(Grid grid, int target, bool callsFirst);

    Images with(const Images& images, int cell) const;
    std::size_t slotOf(Marks least) const;
    Finish finishOf(Marks marks) const;
    Finish workOut(Marks marks, const Images& images, Marks least, const Cancelled& cancelled);

    Grid m_grid;
    int m_target;
    bool m_callsFirst;
    bool m_gaveUp = false;
    std::array<Images, mostCells> m_cellImages{};
    std::vector<std::uint64_t> m_table; ///< the finish above the 25 bits of the marks, or 0
};

} // namespace madang::bingo
