#include "games/bridge/model/play/likely_deals.h"

#include "games/bridge/model/bidding/bidding.h"

namespace madang::bridge {

namespace {

constexpr int swapsTried = 1200;
/// A hand is so many times less likely for each step by which it misses its calls.
constexpr double oddsOfAStep = 8;

int distanceFrom(Range range, int value) {
    return std::max({0, range.low - value, value - range.high});
}

/// A hidden hand, and what is known of it.
struct HiddenHand {
    int stepsAmiss(Hand hand) const {
        if (picture->likely.contains(hand))
            return 0;
        int steps = picture->possible.contains(hand) ? 1 : 2;
        steps += distanceFrom(bounds.points, hand.points());
        for (const Suit suit : allSuits)
            steps += 2 * distanceFrom(bounds.lengths.at(indexOf(suit)), hand.length(suit));
        return steps;
    }

    Seat seat;
    const Picture* picture;
    Condition bounds;
    Hand barred; ///< it has shown out of these suits
};

bool isWorthTaking(int stepsWorse, Chance& chance) {
    double odds = 1;
    for (int step = 0; step < stepsWorse; ++step)
        odds *= oddsOfAStep;
    return stepsWorse <= 0 || chance.fraction() * odds < 1;
}

/// Metropolis's method: swap two unseen cards at random, and keep the swap by how well the hands then fit.
void bringToFit(Deal& deal, const QList<HiddenHand>& hidden, const QList<Card>& unseen, Chance& chance) {
    const auto holding = [&](Card card) -> const HiddenHand& {
        return *std::ranges::find_if(hidden, [&](const HiddenHand& each) { return card.isIn(deal[each.seat]); });
    };
    for (int swap = 0; swap < swapsTried; ++swap) {
        const Card given = chance.pick(unseen);
        const Card taken = chance.pick(unseen);
        const HiddenHand& one = holding(given);
        const HiddenHand& other = holding(taken);
        if (one.seat == other.seat || taken.isIn(one.barred) || given.isIn(other.barred))
            continue;
        const Hand ones = deal[one.seat].without(given.alone()) | taken.alone();
        const Hand others = deal[other.seat].without(taken.alone()) | given.alone();
        const int before = one.stepsAmiss(deal[one.seat]) + other.stepsAmiss(deal[other.seat]);
        if (isWorthTaking(one.stepsAmiss(ones) + other.stepsAmiss(others) - before, chance)) {
            deal[one.seat] = ones;
            deal[other.seat] = others;
        }
    }
}

} // namespace

QList<Deal> likelyDeals(const Sight& sight, int count, Chance& chance) {
    QList<Deal> deals = dealsFitting(sight, count, chance);
    if (!sight.auction || deals.isEmpty())
        return deals;
    const Bidding bidding = Bidding::of(*sight.auction);
    QList<HiddenHand> hidden;
    Hand unseen;
    for (const Seat seat : allSeats) {
        if (sight.hands[seat])
            continue;
        const Picture& picture = bidding.standing().pictures[seat];
        hidden.append({seat, &picture, picture.likely.bounds(), wholeSuitsWhereVoid(seat, sight.play)});
        unseen |= deals.first()[seat].without(sight.play.gone());
    }
    if (unseen != Hand()) {
        for (Deal& deal : deals)
            bringToFit(deal, hidden, cardsOf(unseen), chance);
    }
    return deals;
}

} // namespace madang::bridge
