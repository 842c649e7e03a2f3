#include "games/bridge/model/bidding/trick_model.h"

#include <cmath>

namespace madang::bridge {

double tricksWithFit(int trumps) {
    constexpr std::array tricks{0.0, 0.8, 1.6, 2.4, 3.3, 4.25, 5.2, 6.5, 7.35, 7.9, 8.05};
    return tricks.at(std::min<std::size_t>(trumps, tricks.size() - 1));
}

double tricksOfShape(const Shape& shape, Strain strain) {
    if (strain == Strain::NoTrump)
        return 0.1 * std::max(0, std::ranges::max(shape) - 5);
    const int trumps = shape.at(indexOf(strain));
    double tricks = 0.15 * std::max(0, trumps - 5);
    for (int suit = 0; suit < 4; ++suit) {
        if (suit != indexOf(strain) && shape.at(suit) < 3 && trumps >= 3)
            tricks += (trumps > 3 ? std::array{1.36, 0.69, 0.29} : std::array{0.45, 0.15, 0.03}).at(shape.at(suit));
    }
    return tricks;
}

int adjustedPoints(Hand hand) {
    double adjustment = 0;
    for (const Suit suit : allSuits) {
        const Holding holding = hand.holding(suit);
        const auto has = [holding](int rank) { return holding >> rank & 1; };
        adjustment += 0.5 * has(12) - 0.4 * has(10) - 0.1 * has(9) + 0.33 * has(8);
        if (hand.length(suit) <= 2 && !isStopper(holding))
            adjustment -= 0.3 * pointsOf(holding);
    }
    const int rounded =
        std::clamp(static_cast<int>(std::lround(adjustment - 0.1)), -largestAdjustment, largestAdjustment);
    return std::clamp(hand.points() + rounded, 0, mostPoints);
}

bool isStopper(Holding holding) {
    const int above = rankCount - static_cast<int>(std::bit_width(holding));
    return above <= 3 && std::popcount(holding) > above;
}

} // namespace madang::bridge
