#include "games/dice/model/whole_game.h"

#include <numeric>

namespace madang::dice {

/// Each score's round is solved with the chances of winning as its payoffs, and the chances are then worked out anew
/// from those strategies. A few rough passes settle the chances, and the last one makes the strategies sharp.
WholeGame::WholeGame(BeatenClaim rule) : m_rule(rule), m_strategies(mostPoints + 1) {
    for (int points = pointsToStayIn; points <= mostPoints; ++points)
        m_chances[points] = static_cast<double>(points) / allPoints;
    for (const int rounds : {200, 400, 800, 2400}) {
        for (int points = pointsToStayIn; points <= mostPoints; ++points)
            m_strategies[points] = equilibrium(rule, chancesAfter(points), rounds);
        settleChances();
    }
}

ByGain WholeGame::chancesAfter(int points) const {
    ByGain chances{};
    for (int gain = -highestStake; gain <= highestStake; ++gain) {
        const int after = points + gain;
        // The other player claims next.
        chances[gain + highestStake] = after > mostPoints       ? 1
                                       : after < pointsToStayIn ? 0
                                                                : 1 - m_chances[allPoints - after];
    }
    return chances;
}

void WholeGame::settleChances() {
    constexpr int sweeps = 2000;
    std::array<ByGain, mostPoints + 1> outcomes{};
    for (int points = pointsToStayIn; points <= mostPoints; ++points)
        outcomes[points] = chancesOfGains(m_strategies[points], m_strategies[points], m_rule);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (int points = pointsToStayIn; points <= mostPoints; ++points) {
            const ByGain after = chancesAfter(points);
            m_chances[points] = std::inner_product(after.begin(), after.end(), outcomes[points].begin(), 0.0);
        }
    }
}

} // namespace madang::dice
