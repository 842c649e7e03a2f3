#include "games/bridge/model/play/scoring.h"

namespace madang::bridge {

namespace {

/// For so many tricks past the sixth, undoubled.
int trickPoints(Strain strain, int count) {
    return count * worthOfTrick(strain) + (strain == Strain::NoTrump ? 10 : 0);
}

int doubledPenalty(int down, bool vulnerable) {
    if (vulnerable)
        return 200 + 300 * (down - 1);
    return 100 + 200 * std::min(down - 1, 2) + 300 * std::max(down - 3, 0);
}

} // namespace

ScoreParts duplicateParts(const Contract& contract, int tricks, bool vulnerable) {
    const int doubles = indexOf(contract.doubling);
    const int over = tricks - contract.tricksNeeded();
    const auto ifVulnerable = [vulnerable](int yes, int no) { return vulnerable ? yes : no; };
    if (over < 0)
        return {.penalty = doubles == 0 ? over * ifVulnerable(100, 50) : -doubles * doubledPenalty(-over, vulnerable)};
    const int bid = trickPoints(contract.strain, contract.level) << doubles;
    return {.tricks = bid,
            .overtricks = over * (doubles > 0 ? doubles * ifVulnerable(200, 100) : worthOfTrick(contract.strain)),
            .bonus = bid >= 100 ? ifVulnerable(500, 300) : partScoreBonus,
            .slam = contract.level == 7   ? ifVulnerable(1500, 1000)
                    : contract.level == 6 ? ifVulnerable(750, 500)
                                          : 0,
            .forDouble = 50 * doubles};
}

ScoreParts minibridgeParts(const Contract& contract, int tricks) {
    if (tricks < contract.tricksNeeded())
        return {.penalty = 50 * (tricks - contract.tricksNeeded())};
    return {.tricks = trickPoints(contract.strain, tricks - book), .bonus = contract.level > 1 ? 300 : partScoreBonus};
}

int impsFor(int difference) {
    constexpr std::array steps{20,  50,  90,   130,  170,  220,  270,  320,  370,  430,  500,  600,
                               750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000};
    const auto imps = static_cast<int>(std::ranges::upper_bound(steps, std::abs(difference)) - steps.begin());
    return difference < 0 ? -imps : imps;
}

} // namespace madang::bridge
