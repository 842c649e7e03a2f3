#include "games/bridge/model/dealing/briefs/brief_bounds.h"

#include "games/bridge/model/dealing/hand_counter.h"

namespace madang::bridge {
namespace {

/// A quantity that the four hands share: the points, or the cards of a suit.
using Shares = std::array<Range, allHolders.size()>;

void narrow(Range& range, Range to) {
    range = range.within(to);
}

Range hull(Range one, Range other) {
    return {std::min(one.low, other.low), std::max(one.high, other.high)};
}

/// Where only one of the two suits can have the length, it must. False if neither can.
bool settleEither(const QList<Range>& wanted, Range& one, Range& other) {
    for (const Range length : wanted) {
        const Range first = one.within(length);
        const Range second = other.within(length);
        if (first.isEmpty() && second.isEmpty())
            return false;
        if (first.isEmpty())
            other = second;
        else if (second.isEmpty())
            one = first;
    }
    return true;
}

bool somePairMeets(const Condition& bounds) {
    Range cards;
    for (const Range length : bounds.lengths)
        cards = {cards.low + length.low, cards.high + length.high};
    return cards.contains(2 * handSize) && !bounds.points.isEmpty() &&
           std::ranges::none_of(bounds.lengths, &Range::isEmpty);
}

/// Empty if the pattern is plainly impossible.
std::optional<Condition> boundsOf(const Pattern& pattern, Holder holder) {
    Condition bounds = pattern.plain;
    int spokenFor = 0;
    for (const Suit suit : allSuits) {
        const int smalls = pattern.smalls[indexOf(suit)];
        if (smalls + std::popcount(bounds.cards.holding(suit) & twoToNine) > std::popcount(twoToNine))
            return std::nullopt;
        narrow(bounds.lengths[indexOf(suit)], {bounds.cards.length(suit) + smalls, handSize});
        spokenFor += bounds.cards.length(suit) + smalls;
        if (pattern.good.at(indexOf(suit)))
            narrow(bounds.lengths[indexOf(suit)], {2, handSize});
    }
    // The poorest good suit is Q J 10.
    narrow(bounds.points, {3 * static_cast<int>(std::ranges::count(pattern.good, true)), pointsInPack});
    const int open = (isPair(holder) ? 2 : 1) * handSize - spokenFor;
    narrow(bounds.points, {bounds.cards.points(), bounds.cards.points() + 4 * open});
    const bool majorsFit = settleEither(pattern.majors, bounds.lengths[0], bounds.lengths[1]);
    const bool minorsFit = settleEither(pattern.minors, bounds.lengths[2], bounds.lengths[3]);
    if (!majorsFit || !minorsFit)
        return std::nullopt;
    if (isPair(holder))
        return somePairMeets(bounds) ? std::optional(bounds) : std::nullopt;

    const HandCounter hands(bounds, Hand::wholePack().without(bounds.cards));
    const auto fits = [&](const Shape& shape) { return pattern.allowsEither(shape); };
    return std::ranges::any_of(hands.shapes(), fits) ? std::optional(bounds) : std::nullopt;
}

std::optional<Condition> boundsOf(const Alternatives& alternatives, Holder holder) {
    if (alternatives.isEmpty())
        return Pattern::anyFor(holder).plain;
    std::optional<Condition> all;
    for (const Pattern& pattern : alternatives) {
        const std::optional<Condition> one = boundsOf(pattern, holder);
        if (one && all) {
            all->points = hull(all->points, one->points);
            std::ranges::transform(all->lengths, one->lengths, all->lengths.begin(), hull);
            all->balanced = all->balanced && one->balanced;
            all->cards = all->cards & one->cards;
        } else if (one) {
            all = one;
        }
    }
    return all;
}

/// Narrows each share by what the others leave. If they cannot add up to the whole, says what they come to.
std::optional<Range> share(Shares& shares, int whole) {
    for (int pair = 0; pair < 2; ++pair)
        narrow(shares[4 + pair], {shares[pair].low + shares[pair + 2].low, shares[pair].high + shares[pair + 2].high});
    const Range total{shares[4].low + shares[5].low, shares[4].high + shares[5].high};
    if (!total.contains(whole))
        return total;
    for (int pair = 0; pair < 2; ++pair) {
        Range& both = shares[4 + pair];
        narrow(both, {whole - shares[5 - pair].high, whole - shares[5 - pair].low});
        for (const int seat : {pair, pair + 2})
            narrow(shares[seat], {both.low - shares[(seat + 2) % 4].high, both.high - shares[(seat + 2) % 4].low});
    }
    return std::nullopt;
}

using AllBounds = std::array<Condition, allHolders.size()>;

/// Without a suit, the points.
std::optional<Clash> shareOut(AllBounds& bounds, std::optional<Suit> suit) {
    using enum Clash::Kind;
    const auto rangeIn = [suit](Condition& each) -> Range& {
        return suit ? each.lengths[indexOf(*suit)] : each.points;
    };
    Shares shares;
    std::ranges::transform(bounds, shares.begin(), rangeIn);
    const int whole = suit ? rankCount : pointsInPack;
    const std::optional<Range> total = share(shares, whole);
    if (total) {
        if (total->low > whole)
            return Clash{
                .kind = suit ? SuitTooLong : TooManyPoints, .suit = suit.value_or(Suit()), .total = total->low};
        return Clash{.kind = suit ? SuitTooShort : TooFewPoints, .suit = suit.value_or(Suit()), .total = total->high};
    }
    for (const Holder holder : {Holder::NorthSouth, Holder::EastWest}) {
        if (shares[indexOf(holder)].isEmpty())
            return Clash{NoSuchPair, holder};
    }
    for (std::size_t index = 0; index < bounds.size(); ++index)
        rangeIn(bounds[index]) = shares[index];
    return std::nullopt;
}

} // namespace

std::optional<Conditions> plainConditionsOf(const Brief& brief) {
    Conditions conditions{};
    for (const Holder holder : allHolders) {
        const Alternatives& wanted = brief[holder];
        if (wanted.isEmpty())
            continue;
        if (isPair(holder) || wanted != Alternatives{{wanted.first().plain}})
            return std::nullopt;
        conditions[firstSeatOf(holder)] = wanted.first().plain;
    }
    return conditions;
}

Result<Conditions, Clash> boundsOf(const Brief& brief) {
    const auto checked = [](const Conditions& conditions) -> Result<Conditions, Clash> {
        if (const std::optional<Clash> clash = simpleClashIn(conditions))
            return *clash;
        return conditions;
    };
    if (const std::optional<Conditions> plain = plainConditionsOf(brief))
        return checked(*plain);

    AllBounds bounds;
    std::array<Hand, 2> cardsOfPair{};
    for (const Holder holder : allHolders) {
        const std::optional<Condition> own = boundsOf(brief[holder], holder);
        if (!own)
            return Clash{isPair(holder) ? Clash::Kind::NoSuchPair : Clash::Kind::NoSuchHand, holder};
        bounds[indexOf(holder)] = *own;
        cardsOfPair[indexOf(holder) % 2] |= own->cards;
    }
    if (const Hand twice = cardsOfPair[0] & cardsOfPair[1]; twice != Hand())
        return Clash{.kind = Clash::Kind::CardTwice, .cards = twice};
    const std::optional<Clash> overPoints = shareOut(bounds, std::nullopt);
    if (overPoints)
        return *overPoints;
    for (const Suit suit : allSuits) {
        const std::optional<Clash> overSuit = shareOut(bounds, suit);
        if (overSuit)
            return *overSuit;
    }
    return checked({{bounds[0], bounds[1], bounds[2], bounds[3]}});
}

} // namespace madang::bridge
