#pragma once

#include "core/job.h"
#include "games/race/model/moves.h"

#include <vector>

namespace madang::race {

/// The chance of winning from every position of a two-player game, when both choose best at the wheel.
class Odds {
public:
    /// By value iteration. Empty if it was cancelled.
    static std::optional<Odds> solve(HouseRules rules, const Cancelled& cancelled = neverCancelled);

    HouseRules rules() const { return m_rules; }

    /// Exact with two players. With more it is an estimate, made from each opponent's chance in a race of two.
    double chanceOf(int seat, const Position& position) const;

    /// Someone must be at the wheel.
    Move bestChoice(const Position& position) const;

private:
    explicit Odds(HouseRules rules) : m_rules(rules) {}

    double chanceInDuel(int seat, int rival, const Position& position) const;

    HouseRules m_rules;
    std::vector<double> m_chances;
};

} // namespace madang::race
