#include "games/bridge/model/bidding/standing.h"

namespace madang::bridge {

Meaning Standing::promiseOf(Seat seat) const {
    Meaning promise;
    for (int index = 0; index < calls.size(); ++index) {
        if (clockwise(dealer, index) == seat && meanings[index].isRough)
            promise.isRough = true;
    }
    const Picture& picture = pictures[seat];
    const Condition bounds = picture.likely.bounds();
    promise.points = promise.isRough ? picture.tendencies.usualPoints() : bounds.points;
    promise.isRough = promise.points != bounds.points;
    promise.isBalanced = bounds.balanced;
    for (const Suit suit : allSuits) {
        const int least = promise.isRough ? picture.tendencies.sureLength(suit) : bounds.lengths.at(indexOf(suit)).low;
        promise.lengths.at(indexOf(suit)) = least >= (hasSideShown(seat, suit) ? 3 : 4) ? least : 0;
    }
    return promise;
}

bool Standing::hasOnlyPassed(Seat seat) const {
    for (int index = 0; index < calls.size(); ++index) {
        if (clockwise(dealer, index) == seat && calls[index].kind != Call::Kind::Pass)
            return false;
    }
    return true;
}

bool Standing::isPassedHand(Seat seat) const {
    for (int index = 0; index < calls.size() && !calls[index].isBid(); ++index) {
        if (clockwise(dealer, index) == seat)
            return true;
    }
    return false;
}

bool Standing::hasSideShown(Seat seat, Suit suit) const {
    for (int index = 0; index < calls.size(); ++index) {
        const bool names =
            calls[index].isBid() && calls[index].strain == strainOf(suit) && !isArtificial(meanings[index].purpose);
        if (pairOf(clockwise(dealer, index)) == pairOf(seat) &&
            (names || meanings[index].lengths.at(indexOf(suit)) >= 5))
            return true;
    }
    return false;
}

bool Standing::hasPartnerStopper() const {
    for (int index = static_cast<int>(calls.size()) - 1; index >= 0; --index) {
        if (!calls[index].isBid())
            continue;
        if (!isOurs(index))
            return false;
        if ((calls.size() - index) % 4 == 2 && calls[index].strain == Strain::NoTrump &&
            !isArtificial(meanings[index].purpose))
            return true;
    }
    return false;
}

bool Standing::isGameForced() const {
    for (int index = 0; index < calls.size(); ++index) {
        if (isOurs(index) && meanings[index].force == Force::Game)
            return true;
    }
    return false;
}

bool Standing::isForced() const {
    const std::optional<int> last = lastBidIn(calls);
    if (!last || calls.last().kind != Call::Kind::Pass || cheapestBid(calls, Strain::NoTrump).level > highestLevel)
        return false;
    const bool isBelowGame = *last == calls.size() - 2 && calls[*last].level < gameLevel(calls[*last].strain);
    return meaningAgo(2).force >= Force::Round || (isBelowGame && isGameForced());
}

bool Standing::isLeftInArtificial() const {
    const std::optional<int> last = lastBidIn(calls);
    return last && isOurs(*last) && isArtificial(meanings[*last].purpose) && calls.last().kind == Call::Kind::Pass &&
           cheapestBid(calls, Strain::NoTrump).level <= highestLevel;
}

} // namespace madang::bridge
