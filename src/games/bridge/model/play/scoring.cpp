#include "games/bridge/model/play/scoring.h"

namespace madang::bridge {

namespace {

/// For so many tricks past the sixth, undoubled.
int trickPoints(Strain strain, int count) {
    return count * (isMinor(strain) ? 20 : 30) + (strain == Strain::NoTrump ? 10 : 0);
}

int doubledPenalty(int down, bool vulnerable) {
    if (vulnerable)
        return 200 + 300 * (down - 1);
    return 100 + 200 * std::min(down - 1, 2) + 300 * std::max(down - 3, 0);
}

} // namespace

int duplicateScore(const Contract& contract, int tricks, bool vulnerable) {
    const int doubles = indexOf(contract.doubling);
    const int over = tricks - contract.tricksNeeded();
    const auto ifVulnerable = [vulnerable](int yes, int no) { return vulnerable ? yes : no; };
    if (over < 0)
        return doubles == 0 ? over * ifVulnerable(100, 50) : -doubles * doubledPenalty(-over, vulnerable);

    const int bid = trickPoints(contract.strain, contract.level) << doubles;
    const int eachOvertrick = doubles > 0 ? doubles * ifVulnerable(200, 100) : isMinor(contract.strain) ? 20 : 30;
    const int slam = contract.level == 7 ? ifVulnerable(1500, 1000) : contract.level == 6 ? ifVulnerable(750, 500) : 0;
    return bid + (bid >= 100 ? ifVulnerable(500, 300) : 50) + slam + 50 * doubles + over * eachOvertrick;
}

int minibridgeScore(const Contract& contract, int tricks) {
    if (tricks < contract.tricksNeeded())
        return 50 * (tricks - contract.tricksNeeded());
    return trickPoints(contract.strain, tricks - book) + (contract.level > 1 ? 300 : 50);
}

} // namespace madang::bridge
