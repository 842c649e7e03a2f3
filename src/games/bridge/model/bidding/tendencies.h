#pragma once

#include "games/bridge/model/bidding/hand_set.h"
#include "games/bridge/model/cards/contract.h"

namespace madang::bridge {

using ByPoints = std::array<double, mostPoints + 1>;
using ByLength = std::array<double, handSize + 1>;

/// How likely each count and each length is among some hands. The chances are those of cards that fall one by one, so
/// that the tendencies of several seats can simply be multiplied.
struct Tendencies {
    /// The set must not be empty.
    static Tendencies of(const HandSet& hands);

    /// Without the rarest few at either end.
    Range usualPoints() const;
    /// A length that nearly all of them have.
    int sureLength(Suit suit) const;
    double meanPoints() const;
    double meanLength(Suit suit) const;

    ByPoints points{};
    std::array<ByLength, 4> lengths{};
    std::array<ByLength, 4> tricksOfShapes{}; ///< on average, by the trump suit and its length
};

} // namespace madang::bridge
