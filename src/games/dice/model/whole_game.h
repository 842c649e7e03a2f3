#pragma once

#include "games/dice/model/strategy.h"

#include <vector>

namespace madang::dice {

/// An equilibrium of a whole two-player game, which plays for the chance to win and so looks at the score.
class WholeGame {
public:
    static constexpr int allPoints = 2 * startingPoints;
    static constexpr int mostPoints = allPoints - pointsToStayIn;

    /// Takes a fraction of a second.
    explicit WholeGame(BeatenClaim rule);

    BeatenClaim rule() const { return m_rule; }

    /// Both are for a round in which the claimer has so many points, from 2 to 18.
    const Strategy& strategyAt(int points) const { return m_strategies[points]; }
    double claimersChanceAt(int points) const { return m_chances[points]; }

private:
    ByGain chancesAfter(int points) const;
    void settleChances();

    BeatenClaim m_rule;
    std::vector<Strategy> m_strategies;
    std::array<double, mostPoints + 1> m_chances{};
};

} // namespace madang::dice
