#pragma once

#include "core/job.h"
#include "games/bingo/model/rules.h"

#include <memory>
#include <vector>

namespace madang::bingo {

enum class Prospect { Loss, Draw, Win };

/// A game with both cards in view, solved. A position is the set of called numbers, and its size says whose turn it is.
class OpenSolver {
public:
    /// Takes 8 MiB. Null if it was cancelled.
    static std::shared_ptr<const OpenSolver> solve(const Setup& setup, const Cancelled& cancelled = neverCancelled);

    const Setup& setup() const { return m_setup; }

    /// What a side gets when both play perfectly.
    Prospect prospectOf(Side who, Numbers called) const;

    /// The best calls for whoever is to call. The game must not be over.
    /// Nearly every deal is a draw, so of the calls that give nothing away these are the likeliest to lead Hard's
    /// method into a worse position within two replies.
    Numbers bestCalls(Numbers called) const;

private:
    explicit OpenSolver(const Setup& solved) : m_setup(solved) {}

    Side callerAt(Numbers called) const { return called.size() % 2 == 0 ? m_setup.first : otherThan(m_setup.first); }
    std::pair<Numbers, int> bestWithin(int replies, Numbers called) const;
    int promiseOf(Side who, int replies, Numbers called) const;

    Setup m_setup;
    std::array<std::vector<std::uint64_t>, 2> m_canForceWin; ///< by side, a bit for each position
};

} // namespace madang::bingo
