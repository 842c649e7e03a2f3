#include "games/bridge/model/bidding/score_curve.h"

#include "games/bridge/model/play/scoring.h"

namespace madang::bridge {

namespace {

/// Close to the normal distribution's. It needs no library function, whose last digits differ between systems.
double shareBelow(double deviations) {
    const double x = std::abs(deviations);
    const double base = 1 + x * (0.196854 + x * (0.115194 + x * (0.000344 + x * 0.019527)));
    const double tail = 0.5 / (base * base * base * base);
    return deviations < 0 ? tail : 1 - tail;
}

} // namespace

ScoreCurve::ScoreCurve(const Contract& contract, bool vulnerable, double spread, double risk) {
    Contract doubled = contract;
    doubled.doubling = std::max(contract.doubling, Doubling::Doubled);
    decltype(m_scores) fewer{}; // the chance of fewer tricks than those at hand
    for (int tricks = 0; tricks <= handSize; ++tricks) {
        const double chance =
            risk * std::array{0.0, 0.3, 0.7, 1.0}.at(std::clamp(contract.tricksNeeded() - tricks, 0, 3));
        const double score = (1 - chance) * duplicateScore(contract, tricks, vulnerable) +
                             chance * duplicateScore(doubled, tricks, vulnerable);
        for (std::size_t step = 0; step < m_scores.size(); ++step) {
            const double expected = static_cast<double>(step) / stepsInTrick;
            const double atMost = tricks == handSize ? 1 : shareBelow((tricks + 0.5 - expected) / spread);
            m_scores[step] += score * (atMost - fewer[step]);
            fewer[step] = atMost;
        }
    }
}

} // namespace madang::bridge
