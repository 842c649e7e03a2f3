#include "games/bridge/model/play/opening_lead.h"

#include "games/bridge/model/bidding/bidding.h"

namespace madang::bridge {

namespace {

/// Two touching honours at the top. Against no-trumps a long suit needs a third close behind.
bool isHeadedBySequence(const QList<Card>& cards, Strain trumps) {
    if (cards.size() < 2 || cards[0].rank < tenRank || cards[0].rank != cards[1].rank + 1)
        return false;
    return trumps != Strain::NoTrump || cards.size() < 4 || cards[1].rank - cards[2].rank <= 2;
}

} // namespace

Card agreedLead(Hand hand, Suit suit, Strain trumps) {
    const QList<Card> cards = cardsOf(Hand::of(suit, hand.holding(suit)));
    const bool isSideAce = cards[0].rank == aceRank && trumps != Strain::NoTrump && !isTrump(suit, trumps);
    if (cards.size() <= 2 || isSideAce || isHeadedBySequence(cards, trumps))
        return cards[0];
    return cards.value(3, cards.last());
}

bool isAgreedLeadDue(const Sight& sight) {
    return sight.auction && sight.play.count() == 0;
}

Card plainOpeningLead(const Sight& sight) {
    const Hand hand = sight.legalCards();
    const Seat seat = sight.play.turn();
    const Strain trumps = sight.play.trumps();
    const Bidding bidding = Bidding::of(*sight.auction);
    const Standing& standing = bidding.standing();
    const auto appealOf = [&](Suit suit) {
        const QList<Card> cards = cardsOf(Hand::of(suit, hand.holding(suit)));
        const bool isSequence = isHeadedBySequence(cards, trumps) && cards.size() >= 3;
        const bool hasRuffs = trumps != Strain::NoTrump && hand.length(allSuits.at(indexOf(trumps))) > 0;
        const bool isPartners =
            standing.hasSideShown(seat, suit) && standing.pictures[partnerOf(seat)].tendencies.sureLength(suit) >= 4;
        const bool spendsAce = trumps != Strain::NoTrump && !cards.isEmpty() && cards[0].rank == aceRank && !isSequence;
        return std::tuple(!cards.isEmpty(), !isTrump(suit, trumps), isPartners,
                          !standing.hasSideShown(sight.play.declarer(), suit),
                          isSequence && (trumps != Strain::NoTrump || cards.size() >= 4), hasRuffs && cards.size() == 1,
                          !spendsAce, cards.size(), pointsOf(hand.holding(suit)));
    };
    return agreedLead(hand, std::ranges::max(allSuits, {}, appealOf), trumps);
}

} // namespace madang::bridge
