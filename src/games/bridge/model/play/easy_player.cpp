#include "games/bridge/model/play/easy_player.h"
#include "games/bridge/model/play/opening_lead.h"

namespace madang::bridge {

namespace {

/// There must be one.
Card lowestOf(const QList<Card>& cards) {
    return std::ranges::min(cards, {}, &Card::rank);
}

/// The cards that the other side may still hold.
Hand againstUs(const Sight& sight) {
    const Seat seat = sight.play.turn();
    return Hand::wholePack().without(sight.play.gone() | *sight.hands[seat] |
                                     sight.hands[partnerOf(seat)].value_or(Hand()));
}

bool isMaster(Card card, const Sight& sight) {
    return againstUs(sight).holding(card.suit) >> card.rank == 0;
}

/// The lowest of the longest suit, and no trump if that can be helped.
Card spareCard(const Sight& sight) {
    const Hand legal = sight.legalCards();
    return std::ranges::min(cardsOf(legal), {}, [&](Card card) {
        return std::tuple(isTrump(card.suit, sight.play.trumps()), -legal.length(card.suit), card.rank);
    });
}

Card lead(const Sight& sight) {
    const Hand hand = sight.legalCards();
    const bool declares = !sight.play.defends(sight.play.turn());
    const auto isTrumpCard = [&](Card card) { return isTrump(card.suit, sight.play.trumps()); };
    for (const Card card : cardsOf(hand)) {
        if (declares && isTrumpCard(card) && againstUs(sight).length(card.suit) > 1)
            return isMaster(card, sight) ? card : cardsOf(Hand::of(card.suit, hand.holding(card.suit))).last();
    }
    for (const Card card : cardsOf(hand)) {
        const bool headsSequence = card.rank > tenRank && hand.holding(card.suit) >> (card.rank - 1) == 0b11;
        const bool timeToCash = sight.play.tricksDone() >= (declares ? 4 : 6);
        if (!isTrumpCard(card) && (headsSequence || (timeToCash && isMaster(card, sight))))
            return card;
    }
    return spareCard(sight);
}

Card follow(const Sight& sight) {
    const CardPlay& play = sight.play;
    const PlayedCard winning = play.winnerOf(play.openTrick());
    const std::size_t before = play.openTrick().size();
    QList<Card> winners = cardsOf(sight.legalCards());
    winners.removeIf([&](Card card) { return !play.beats(card, winning.card); });
    const bool partnerHasIt = winning.seat == partnerOf(play.turn()) &&
                              (before == 3 || winning.card.rank > tenRank || isMaster(winning.card, sight));
    if (winners.isEmpty() || partnerHasIt)
        return spareCard(sight);
    if (before == 3 || winners.first().suit != play.suitLed())
        return lowestOf(winners);
    if (before == 2)
        return winners.first();
    return winning.card.rank > tenRank ? lowestOf(winners) : spareCard(sight);
}

} // namespace

Card easyCard(const Sight& sight) {
    if (isAgreedLeadDue(sight))
        return plainOpeningLead(sight);
    return sight.play.openTrick().empty() ? lead(sight) : follow(sight);
}

} // namespace madang::bridge
