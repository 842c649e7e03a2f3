#include "games/bridge/model/dealing/trial_dealer.h"

namespace madang::bridge {
namespace {

/// The ways to bring `own` up to a shape from cards of which `left` are left in each suit.
double waysToFill(const Shape& shape, const Shape& own, const Shape& left) {
    std::uint64_t ways = 1;
    for (int suit = 0; suit < 4; ++suit)
        ways *= choose(left[suit], shape[suit] - own[suit]);
    return static_cast<double>(ways);
}

} // namespace

TrialDealer::TrialDealer(const Conditions& conditions) : m_conditions(conditions), m_free(freeCards(conditions)) {
    BySeat<std::optional<HandCounter>> counters;
    double smallestShare = 2;
    for (const Seat seat : allSeats) {
        m_limited[seat] = conditions[seat] != Condition();
        if (!m_limited[seat])
            continue;
        const HandCounter& hands = counters[seat].emplace(conditions[seat], m_free);
        const std::uint64_t possible = choose(m_free.size(), handSize - conditions[seat].cards.size());
        if (const double share = static_cast<double>(hands.total()) / static_cast<double>(possible);
            share < smallestShare) {
            smallestShare = share;
            m_first = seat;
        }
    }
    chooseSecondSeat(counters);
    m_firstHands = std::move(counters[m_first]);
    weighShapes();
}

void TrialDealer::chooseSecondSeat(const BySeat<std::optional<HandCounter>>& counters) {
    double smallestShare = 0.9; // a looser limit is cheaper left to chance
    for (const Seat seat : allSeats) {
        const std::optional<HandCounter>& hands = counters[seat];
        if (!hands || seat == m_first)
            continue;
        const Hand own = m_conditions[seat].cards;
        double ways = 0;
        for (const Shape& shape : hands->shapes())
            ways += waysToFill(shape, own.shape(), m_free.shape());
        const double share = ways / static_cast<double>(choose(m_free.size(), handSize - own.size()));
        if (share < smallestShare) {
            smallestShare = share;
            m_second = seat;
            m_secondShapes = hands->shapes();
        }
    }
}

void TrialDealer::weighShapes() {
    const Shape available = (m_free | m_conditions[m_first].cards).shape();
    const Shape secondsOwn = m_second ? m_conditions[*m_second].cards.shape() : Shape();
    double total = 0;
    for (std::size_t index = 0; index < m_firstHands->shapes().size(); ++index) {
        Shape left = available;
        for (int suit = 0; suit < 4; ++suit)
            left[suit] -= m_firstHands->shapes()[index][suit];
        std::vector<double>& totals = m_secondTotals.emplace_back();
        double ways = m_second ? 0 : 1;
        for (const Shape& shape : m_secondShapes)
            totals.push_back(ways += waysToFill(shape, secondsOwn, left));
        m_firstTotals.push_back(total += static_cast<double>(m_firstHands->handsWith(index)) * ways);
    }
}

std::optional<Deal> TrialDealer::attempt(Shuffler& shuffler) const {
    if (m_firstTotals.back() == 0)
        return std::nullopt;
    Deal deal{};
    for (const Seat seat : allSeats)
        deal[seat] = m_conditions[seat].cards;
    const std::size_t firstShape = shuffler.pickByTotals(m_firstTotals);
    deal[m_first] = m_firstHands->draw(firstShape, shuffler);
    Hand left = m_free.without(deal[m_first]);

    if (m_second) {
        const Shape& shape = m_secondShapes[shuffler.pickByTotals(m_secondTotals[firstShape])];
        Hand& hand = deal[*m_second];
        for (const Suit suit : allSuits)
            hand |= shuffler.take(left & Hand::of(suit, wholeSuit), shape[indexOf(suit)] - hand.length(suit));
        if (!m_conditions[*m_second].points.contains(hand.points()))
            return std::nullopt;
        left = left.without(hand);
    }

    BySeat<int> room{};
    for (const Seat seat : allSeats)
        room[seat] = handSize - deal[seat].size();
    const Deal rest = shuffler.split(left, room);
    for (const Seat seat : allSeats) {
        deal[seat] |= rest[seat];
        if (m_limited[seat] && room[seat] > 0 && !m_conditions[seat].allows(deal[seat]))
            return std::nullopt;
    }
    return deal;
}

} // namespace madang::bridge
