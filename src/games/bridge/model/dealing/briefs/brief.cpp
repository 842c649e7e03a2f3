#include "games/bridge/model/dealing/briefs/brief.h"

#include <algorithm>

namespace madang::bridge {
namespace {

bool eitherFits(const QList<Range>& ranges, int one, int other) {
    return std::ranges::all_of(ranges, [=](Range range) { return range.contains(one) || range.contains(other); });
}

} // namespace

bool Pattern::allowsEither(const Shape& shape) const {
    return eitherFits(majors, shape[0], shape[1]) && eitherFits(minors, shape[2], shape[3]);
}

bool Pattern::allows(Hand cards) const {
    if (!plain.allows(cards))
        return false;
    for (const Suit suit : allSuits) {
        if (good[indexOf(suit)] && !isGoodSuit(cards.holding(suit)))
            return false;
        const int wanted = smalls[indexOf(suit)];
        if (wanted > 0 && std::popcount(cards.without(plain.cards).holding(suit) & twoToNine) < wanted)
            return false;
    }
    return allowsEither(cards.shape());
}

Brief Brief::turnedBy(int steps) const {
    Brief moved = *this;
    std::rotate(moved.wishes.begin(), moved.wishes.begin() + (4 - steps % 4), moved.wishes.begin() + 4);
    if (steps % 2 == 1)
        std::swap(moved[Holder::NorthSouth], moved[Holder::EastWest]);
    if (dealer)
        moved.dealer = clockwise(*dealer, steps);
    return moved;
}

bool Brief::allows(const Deal& deal) const {
    return std::ranges::all_of(allHolders, [&](Holder holder) {
        const Alternatives& wanted = (*this)[holder];
        const Seat seat = firstSeatOf(holder);
        const Hand cards = isPair(holder) ? deal[seat] | deal[partnerOf(seat)] : deal[seat];
        return wanted.isEmpty() ||
               std::ranges::any_of(wanted, [cards](const Pattern& one) { return one.allows(cards); });
    });
}

} // namespace madang::bridge
