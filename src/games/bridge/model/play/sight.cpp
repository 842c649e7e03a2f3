#include "games/bridge/model/play/sight.h"

namespace madang::bridge {

namespace {

int waysToChoose(int chosen, int from) {
    qint64 ways = chosen >= 0 && chosen <= from ? 1 : 0;
    for (int step = 1; step <= chosen && ways > 0; ++step)
        ways = ways * (from - chosen + step) / step;
    return static_cast<int>(ways);
}

Hand drawFrom(Hand cards, int count, Chance& chance) {
    QList<Card> shuffled = cardsOf(cards);
    chance.shuffle(shuffled);
    Hand drawn;
    for (const Card card : shuffled.first(count))
        drawn |= card.alone();
    return drawn;
}

/// One way to give a hand its honours, and how many deals there are with this way or an earlier one.
struct HonourChoice {
    Hand hand;
    int dealsSoFar = 0;
};

QList<HonourChoice> honourChoices(Hand held, Hand freeHonours, int freeSpots, std::optional<int> points) {
    QList<HonourChoice> choices;
    int deals = 0;
    // This steps through every subset of the honours, down to the empty one.
    for (std::uint64_t subset = freeHonours.bits;; subset = (subset - 1) & freeHonours.bits) {
        const Hand hand = held | Hand{subset};
        const int ways = !points || hand.points() == points ? waysToChoose(handSize - hand.size(), freeSpots) : 0;
        deals += ways;
        if (ways > 0)
            choices.append({hand, deals});
        if (subset == 0)
            return choices;
    }
}

} // namespace

Hand wholeSuitsWhereVoid(Seat seat, const CardPlay& play) {
    Hand suits;
    for (int index = 0; index < play.count(); ++index) {
        const Suit led = play.all()[index - index % 4].card.suit;
        if (play.all()[index].seat == seat && play.all()[index].card.suit != led)
            suits |= Hand::of(led, wholeSuit);
    }
    return suits;
}

bool Sight::isForced() const {
    const QList<Card> legal = cardsOf(legalCards());
    Hand outOfPlay = play.gone() | legalCards();
    for (const PlayedCard& played : play.openTrick())
        outOfPlay = outOfPlay.without(played.card.alone());
    const Holding span = (2U << legal.first().rank) - (1U << legal.last().rank);
    return legal.first().suit == legal.last().suit && (outOfPlay.holding(legal.first().suit) & span) == span;
}

QList<Deal> dealsFitting(const Sight& sight, int count, Chance& chance) {
    Deal known{};
    QList<Seat> hidden;
    Hand unseen = Hand::wholePack().without(sight.play.gone());
    for (const Seat seat : allSeats) {
        known[seat] = sight.hands[seat].value_or(Hand());
        unseen = unseen.without(known[seat]);
        if (!sight.hands[seat])
            hidden << seat;
    }
    for (const PlayedCard& played : sight.play.all())
        known[played.seat] |= played.card.alone();

    QList<Deal> deals(count, known);
    if (hidden.size() != 2) {
        for (Deal& deal : deals) {
            Hand left = unseen;
            for (const Seat seat : std::as_const(hidden)) {
                deal[seat] |= drawFrom(left, handSize - deal[seat].size(), chance);
                left = left.without(deal[seat]);
            }
        }
        return deals;
    }

    const Seat one = hidden[0];
    const Seat other = hidden[1];
    const Hand onesOnly = unseen & wholeSuitsWhereVoid(other, sight.play);
    const Hand othersOnly = unseen & wholeSuitsWhereVoid(one, sight.play);
    const Hand free = unseen.without(onesOnly | othersOnly);
    Hand spots = free;
    for (const Suit suit : allSuits)
        spots = spots.without(Hand::of(suit, honours));
    const QList<HonourChoice> choices =
        honourChoices(known[one] | onesOnly, free.without(spots), spots.size(),
                      sight.points ? std::optional((*sight.points)[one]) : std::nullopt);
    if (choices.isEmpty() || (onesOnly & othersOnly) != Hand())
        return {};
    for (Deal& deal : deals) {
        const Hand start =
            std::ranges::upper_bound(choices, chance.below(choices.last().dealsSoFar), {}, &HonourChoice::dealsSoFar)
                ->hand;
        deal[one] = start | drawFrom(spots, handSize - start.size(), chance);
        deal[other] |= unseen.without(deal[one]);
    }
    return deals;
}

} // namespace madang::bridge
