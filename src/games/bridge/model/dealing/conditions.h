#pragma once

#include "core/json.h"
#include "core/range.h"
#include "games/bridge/model/cards/auction.h"
#include "games/bridge/model/cards/cards.h"

namespace madang::bridge {

/// What one hand must be like. The defaults allow any hand.
struct Condition {
    Range points{0, mostPoints};
    std::array<Range, 4> lengths{{{0, handSize}, {0, handSize}, {0, handSize}, {0, handSize}}};
    bool balanced = false;
    Hand cards = {}; ///< that it must hold

    bool allows(const Shape& shape) const;
    bool allows(Hand hand) const {
        return points.contains(hand.points()) && allows(hand.shape()) && (hand & cards) == cards;
    }
    bool operator==(const Condition&) const = default;
};

using Conditions = BySeat<Condition>;

/// The cards that no seat is bound to hold.
Hand freeCards(const Conditions& conditions);

/// Why no deal meets the conditions.
struct Clash {
    enum class Kind {
        CardTwice,
        NoSuchHand,
        NoSuchPair,
        TooManyPoints,
        TooFewPoints,
        SuitTooLong,
        SuitTooShort,
        NoSuchDeal,
        NeverBid,
        CallAgainstWishes
    };

    Kind kind = Kind::NoSuchDeal;
    Holder holder = Holder::North;
    Suit suit = Suit::Spades;
    Hand cards = {};
    int total = 0; ///< for a call, its place in the auction from 1
    Call call = {};
};

/// Finds the clashes that have a simple name, at once. dealerFor() finds the others too.
std::optional<Clash> simpleClashIn(const Conditions& conditions);

QString describe(const Clash& clash);
QString nameOf(Seat seat);
QString nameOf(Holder holder);
QString nameOf(Suit suit);

/// As version 1 of the save has it.
Condition conditionFrom(const QJsonValue& value);

} // namespace madang::bridge
