#include "games/bridge/model/coach/card_reasons.h"

#include "games/bridge/model/play/opening_lead.h"

namespace madang::bridge {

namespace {

using ReasonKind = CardReason::Kind;

/// The cards that are left, as the player sees them.
struct Holdings {
    explicit Holdings(const Sight& sight)
        : play(sight.play), own(sight.hands[play.turn()]->without(play.gone())),
          partners(play.defends(play.turn())
                       ? Hand()
                       : sight.hands[partnerOf(play.turn())].value_or(Hand()).without(play.gone())),
          others(Hand::wholePack().without(play.gone() | own | partners)) {}

    bool declares() const { return !play.defends(play.turn()); }
    int trumpsIn(Hand hand) const {
        return play.trumps() == Strain::NoTrump ? 0 : hand.length(allSuits.at(indexOf(play.trumps())));
    }
    static QList<Card> above(Card card, Hand hand) {
        return cardsOf(Hand::of(card.suit, hand.holding(card.suit) >> (card.rank + 1) << (card.rank + 1)));
    }

    /// The one card of the others that beats this one, if that hand also has a card above it.
    std::optional<Card> caughtBy(Card card, Hand hand) const {
        const QList<Card> higher = above(card, others);
        return higher.size() == 1 && !above(higher.first(), hand).isEmpty() ? std::optional(higher.first())
                                                                            : std::nullopt;
    }

    bool couldHold(Seat seat, Card card) const { return !card.isIn(wholeSuitsWhereVoid(seat, play)); }

    const CardPlay& play;
    Hand own;
    Hand partners; ///< only declarer chooses for two hands
    Hand others;
};

CardReason reasonForFirstLead(Card card, const Holdings& left) {
    const QList<Card> higher = Holdings::above(card, left.own);
    if (card != agreedLead(left.own, card.suit, left.play.trumps()))
        return {};
    if (higher.isEmpty() && card.rank >= tenRank &&
        Card{card.suit, static_cast<std::uint8_t>(card.rank - 1)}.isIn(left.own))
        return {ReasonKind::TopOfSequence};
    return {higher.size() == 3 ? ReasonKind::FourthBest : ReasonKind::None};
}

CardReason reasonForLead(Card card, const Holdings& left) {
    const bool leadsTrump = isTrump(card.suit, left.play.trumps());
    const int theirTrumps = left.trumpsIn(left.others);
    if (left.declares() && leadsTrump && theirTrumps > 0 && left.trumpsIn(left.own | left.partners) > theirTrumps)
        return {.kind = ReasonKind::DrawTrumps, .count = theirTrumps};
    if (Holdings::above(card, left.others).isEmpty())
        return {ReasonKind::CashWinner};
    if (!leadsTrump && left.partners.length(card.suit) == 0 && left.trumpsIn(left.partners) > 0)
        return {ReasonKind::LeadToRuff};
    for (const Card honour : Holdings::above(card, left.partners)) {
        const std::optional<Card> missing = left.caughtBy(honour, left.partners);
        if (missing && left.couldHold(clockwise(left.play.turn(), 1), *missing))
            return {ReasonKind::LeadToFinesse, *missing};
    }
    return {};
}

CardReason reasonForDiscard(Card card, const Holdings& left) {
    for (const Suit suit : allSuits) {
        const QList<Card> held = cardsOf(Hand::of(suit, left.own.holding(suit)));
        if (suit == card.suit || isTrump(suit, left.play.trumps()) || held.size() < 2 || held.first().rank <= tenRank)
            continue;
        if (Holdings::above(held.first(), left.others).size() == held.size() - 1)
            return {ReasonKind::KeepGuard, held.first()};
    }
    return {};
}

CardReason reasonForFollowing(Card card, const Holdings& left) {
    const CardPlay& play = left.play;
    const PlayedCard winning = play.winnerOf(play.openTrick());
    const bool wins = play.beats(card, winning.card);
    if (card.suit != play.suitLed())
        return isTrump(card.suit, play.trumps()) ? CardReason{wins ? ReasonKind::Ruff : ReasonKind::None}
                                                 : reasonForDiscard(card, left);
    const QList<Card> suit = cardsOf(Hand::of(card.suit, left.own.holding(card.suit)));
    if (play.openTrick().size() == 1)
        return {card == suit.last() && suit.size() > 1 && card.rank < tenRank ? ReasonKind::SecondHandLow
                                                                              : ReasonKind::None};
    if (!wins)
        return {};
    if (play.openTrick().size() == 3) {
        const bool isCheapest = card == suit.last() || !play.beats(suit[suit.indexOf(card) + 1], winning.card);
        return {isCheapest && winning.seat != partnerOf(play.turn()) ? ReasonKind::WinCheaply : ReasonKind::None};
    }
    if (const std::optional<Card> missing = left.caughtBy(card, left.own);
        missing && left.declares() && left.couldHold(clockwise(play.turn(), 3), *missing))
        return {ReasonKind::Finesse, *missing};
    const bool isAsHighAsAny =
        Holdings::above(card, left.others).size() == Holdings::above(suit.first(), left.others).size();
    return {isAsHighAsAny ? ReasonKind::ThirdHandHigh : ReasonKind::None};
}

} // namespace

CardReason reasonFor(Card card, const Sight& sight) {
    const Holdings left(sight);
    if (sight.play.count() == 0)
        return reasonForFirstLead(card, left);
    return sight.play.openTrick().empty() ? reasonForLead(card, left) : reasonForFollowing(card, left);
}

} // namespace madang::bridge
