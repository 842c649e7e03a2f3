#pragma once

#include "games/bingo/model/computers/hidden_solver.h"
#include "games/bingo/model/reasons.h"

namespace madang::bingo {

/// A best call, and what it achieves.
struct Advice {
    int number = 1;
    std::optional<Prospect> prospect = {}; ///< with the cards face up
    double expectedFinish = 0;             ///< with the cards hidden
};

/// Holds the tables for a game. It is cheap to copy, so a copy can be prepared on another thread.
class Expert {
public:
    /// Each takes the view of the seat that is to call, which is all that the Expert knows. It must be exact there.
    bool isReadyFor(const View& view) const;

    /// Works out what that needs, and drops the tables of other games. It is still not ready if it was cancelled.
    void prepareFor(const View& view, const Cancelled& cancelled = neverCancelled);

    /// It must be ready for this view.
    Advice advise(const View& view, Chance& chance) const;
    Case explain(const View& view, int number) const;

private:
    std::shared_ptr<const OpenSolver> m_open;
    std::array<std::shared_ptr<const HiddenSolver>, 2> m_hidden; ///< for the second and the first to call
    Grid m_hiddenGrid;
    int m_hiddenTarget = 0;
};

} // namespace madang::bingo
