#pragma once

#include "core/job.h"
#include "games/bingo/model/rules.h"

#include <memory>
#include <vector>

namespace madang::bingo {

enum class Prospect { Loss, Draw, Win };

/// All that decides a game of two with both cards in view.
struct Duel {
    std::array<Card, 2> cards;
    int target = 4;
    int first = 0;
    std::optional<int> tieWinner = {};

    /// The view must have an exact Expert, and show both cards.
    static Duel in(const View& view);

    Grid grid() const { return cards[0].grid(); }
    bool isOver(Numbers called) const;
    bool operator==(const Duel&) const = default;
};

/// A duel, solved. A position is the set of called numbers, and its size says whose turn it is.
class OpenSolver {
public:
    /// Takes 8 MiB on 5×5. Null if it was cancelled.
    static std::shared_ptr<const OpenSolver> solve(const Duel& duel, const Cancelled& cancelled = neverCancelled);

    const Duel& duel() const { return m_duel; }

    /// What a seat gets when both play perfectly.
    Prospect prospectOf(int seat, Numbers called) const;

    /// The best calls for whoever is to call. The game must not be over.
    /// Nearly every deal is a draw, so of the calls that give nothing away these are the likeliest to lead Hard's
    /// method into a worse position within two replies.
    Numbers bestCalls(Numbers called) const;

private:
    explicit OpenSolver(const Duel& solved) : m_duel(solved) {}

    int callerAt(Numbers called) const { return (m_duel.first + called.size()) % 2; }
    std::pair<Numbers, int> bestWithin(int replies, Numbers called) const;
    int promiseOf(int seat, int replies, Numbers called) const;

    Duel m_duel;
    std::array<std::vector<std::uint64_t>, 2> m_canForceWin; ///< by seat, a bit for each position
};

} // namespace madang::bingo
