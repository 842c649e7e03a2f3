#pragma once

#include "games/bridge/model/cards/contract.h"

namespace madang::bridge {

/// What a contract scores on average, by the tricks that it is expected to take.
class ScoreCurve {
public:
    ScoreCurve() = default;
    /// The tricks vary by `spread`. `risk` is the chance of being doubled when the contract fails by three or more, and
    /// less of that counts for smaller failures.
    ScoreCurve(const Contract& contract, bool vulnerable, double spread, double risk = 0);

    double at(double tricks) const {
        const double place = std::clamp(tricks, 0.0, mostTricks) * stepsInTrick;
        const auto below = static_cast<std::size_t>(place);
        return m_scores[below] + (m_scores[below + 1] - m_scores[below]) * (place - static_cast<double>(below));
    }

private:
    static constexpr int stepsInTrick = 2;
    static constexpr double mostTricks = 15;

    std::array<double, 15 * stepsInTrick + 2> m_scores{};
};

} // namespace madang::bridge
