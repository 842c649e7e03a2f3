#include "games/bridge/model/dealing/conditions.h"

#include "games/bridge/model/cards/notation.h"
#include "games/bridge/model/dealing/hand_counter.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

struct ConditionWords {
    Q_DECLARE_TR_FUNCTIONS(Conditions)
};

Range rangeFrom(const QJsonValue& value, int most) {
    const int low = json::integer(value[0], 0, most);
    return {low, json::integer(value[1], low, most)};
}

} // namespace

bool Condition::allows(const Shape& shape) const {
    for (int suit = 0; suit < 4; ++suit) {
        if (!lengths[suit].contains(shape[suit]))
            return false;
    }
    return !balanced || isBalanced(shape);
}

Hand freeCards(const Conditions& conditions) {
    Hand free = Hand::wholePack();
    for (const Condition& condition : conditions)
        free = free.without(condition.cards);
    return free;
}

std::optional<Clash> simpleClashIn(const Conditions& conditions) {
    using enum Clash::Kind;
    Hand given;
    for (const Condition& condition : conditions) {
        if ((given & condition.cards) != Hand())
            return Clash{.kind = CardTwice, .cards = given & condition.cards};
        given |= condition.cards;
    }

    Range points;
    std::array<Range, 4> lengths{};
    std::vector<Shape> shapes;
    for (const Seat seat : allSeats) {
        const Condition& condition = conditions[seat];
        if (seat == Seat::North || condition != conditions[clockwise(seat, 3)]) // counting takes a while
            shapes = HandCounter(condition, freeCards(conditions)).shapes();
        if (shapes.empty())
            return Clash{NoSuchHand, allHolders[indexOf(seat)]};
        points.low += std::max(condition.points.low, condition.cards.points());
        points.high += std::min(condition.points.high, mostPoints);
        for (int suit = 0; suit < 4; ++suit) {
            const auto [shortest, longest] =
                std::ranges::minmax(shapes, {}, [suit](const Shape& shape) { return shape[suit]; });
            lengths[suit].low += shortest[suit];
            lengths[suit].high += longest[suit];
        }
    }
    if (!points.contains(pointsInPack))
        return points.low > pointsInPack ? Clash{.kind = TooManyPoints, .total = points.low}
                                         : Clash{.kind = TooFewPoints, .total = points.high};
    for (const Suit suit : allSuits) {
        if (const Range held = lengths[indexOf(suit)]; !held.contains(rankCount))
            return held.low > rankCount ? Clash{.kind = SuitTooLong, .suit = suit, .total = held.low}
                                        : Clash{.kind = SuitTooShort, .suit = suit, .total = held.high};
    }
    return std::nullopt;
}

QString describe(const Clash& clash) {
    using enum Clash::Kind;
    const QString call = clash.call.isBid()
                             ? QString::number(clash.call.level) + signOf(clash.call.strain, Notation::Symbols)
                             : clash.call.name();
    switch (clash.kind) {
    case CardTwice:
        return ConditionWords::tr("The card %1 is required in two different hands.").arg(nameOfCard(clash.cards));
    case NoSuchHand: return ConditionWords::tr("No hand meets all the conditions for %1.").arg(nameOf(clash.holder));
    case NoSuchPair:
        return ConditionWords::tr("No two hands meet all the conditions for %1.").arg(nameOf(clash.holder));
    case TooManyPoints:
        return ConditionWords::tr("The hands need at least %1 HCP between them, and the pack has 40.").arg(clash.total);
    case TooFewPoints:
        return ConditionWords::tr("The hands may have at most %1 HCP between them, and the pack has 40.")
            .arg(clash.total);
    case SuitTooLong:
        return ConditionWords::tr("%1: the hands need at least %2 between them, and there are 13.")
            .arg(nameOf(clash.suit))
            .arg(clash.total);
    case SuitTooShort:
        return ConditionWords::tr("%1: the hands may have at most %2 between them, and there are 13.")
            .arg(nameOf(clash.suit))
            .arg(clash.total);
    case NeverBid:
        return ConditionWords::tr("The computers never make call %1 of this auction, which is %2.")
            .arg(clash.total)
            .arg(call);
    case CallAgainstWishes:
        return ConditionWords::tr("Call %1 of this auction, which is %2, does not go with the other conditions.")
            .arg(clash.total)
            .arg(call);
    case NoSuchDeal: break;
    }
    return ConditionWords::tr("No deal meets all these conditions together.");
}

QString nameOf(Seat seat) {
    return std::array{ConditionWords::tr("North"), ConditionWords::tr("East"), ConditionWords::tr("South"),
                      ConditionWords::tr("West")}
        .at(indexOf(seat));
}

QString nameOf(Holder holder) {
    if (!isPair(holder))
        return nameOf(firstSeatOf(holder));
    return holder == Holder::NorthSouth ? ConditionWords::tr("North–South") : ConditionWords::tr("East–West");
}

QString nameOf(Suit suit) {
    return std::array{ConditionWords::tr("Spades"), ConditionWords::tr("Hearts"), ConditionWords::tr("Diamonds"),
                      ConditionWords::tr("Clubs")}
        .at(indexOf(suit));
}

Condition conditionFrom(const QJsonValue& value) {
    Condition condition{rangeFrom(value["hcp"], mostPoints)};
    for (int suit = 0; suit < 4; ++suit)
        condition.lengths[suit] = rangeFrom(value["lengths"][suit], handSize);
    condition.balanced = json::boolean(value["balanced"]);
    condition.cards = readCards(json::text(value["cards"])).cards;
    return condition;
}

} // namespace madang::bridge
