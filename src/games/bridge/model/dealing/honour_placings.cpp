#include "games/bridge/model/dealing/honour_placings.h"

#include <map>

namespace madang::bridge {

HonourPlacings::HonourPlacings(const Conditions& conditions) {
    for (const Seat seat : allSeats) {
        m_low = m_low + Tally::of(seat, conditions[seat].points.low);
        m_high = m_high + Tally::of(seat, std::min(conditions[seat].points.high, mostPoints));
        m_given = m_given + Tally::of(seat, conditions[seat].cards.points());
    }
    std::vector<Tally> majorKinds;
    std::vector<Tally> minorKinds;
    m_majors = placingsOf(majors, freeCards(conditions), majorKinds);
    m_minors = placingsOf(minors, freeCards(conditions), minorKinds);

    std::vector<std::vector<Tally>> minorPoints; // side by side in memory, for the long loop below
    for (const auto& placings : m_minors) {
        std::vector<Tally>& points = minorPoints.emplace_back();
        for (const Placing& placing : placings)
            points.push_back(placing.points);
    }
    for (const Tally major : majorKinds) {
        std::vector<std::uint16_t>& partners = m_partners.emplace_back();
        for (const std::vector<Tally>& points : minorPoints)
            partners.push_back(static_cast<std::uint16_t>(
                std::ranges::count_if(points, [&](Tally minor) { return allows(major + minor); })));
    }
}

HonourPlacings::Placings HonourPlacings::placingsOf(const Half& half, Hand free, std::vector<Tally>& kinds) {
    const std::vector<Spread> spreads = spreadsOf(half, free);
    const Hand toPlace = free & (Hand::of(half[0], honours) | Hand::of(half[1], honours));
    Placings placings(spreads.size());
    std::map<Tally, std::size_t> kindOf;
    // Each honour's seat is two bits of the code.
    for (unsigned code = 0; code < 1U << (2 * toPlace.size()); ++code) {
        Placing placing{};
        Spread spread{};
        unsigned seats = code;
        for (std::uint64_t rest = toPlace.bits; rest != 0; rest &= rest - 1, seats >>= 2) {
            const Hand card{rest & (0 - rest)};
            const Seat seat = allSeats[seats & 3];
            Tally& inSuit = spread[card.holding(half[0]) != 0 ? 0 : 1];
            inSuit = inSuit + Tally::of(seat, 1);
            placing.cards[seat] |= card;
            placing.points = placing.points + Tally::of(seat, card.points());
        }
        const auto [entry, isNew] = kindOf.try_emplace(placing.points, kinds.size());
        if (isNew)
            kinds.push_back(placing.points);
        placing.kind = entry->second;
        placings[std::ranges::lower_bound(spreads, spread) - spreads.begin()].push_back(placing);
    }
    return placings;
}

std::vector<std::uint32_t> HonourPlacings::countsWith(std::size_t majorSpread) const {
    std::vector<std::uint32_t> counts(m_minors.size());
    for (const Placing& placing : m_majors[majorSpread])
        std::ranges::transform(counts, m_partners[placing.kind], counts.begin(), std::plus());
    return counts;
}

Deal HonourPlacings::draw(std::size_t majorSpread, std::size_t minorSpread, Shuffler& shuffler) const {
    std::vector<double> totals;
    double total = 0;
    for (const Placing& placing : m_majors[majorSpread])
        totals.push_back(total += m_partners[placing.kind][minorSpread]);
    const Placing& major = m_majors[majorSpread][shuffler.pickByTotals(totals)];

    const auto fits = [&](const Placing& minor) { return allows(major.points + minor.points); };
    const std::vector<Placing>& candidates = m_minors[minorSpread];
    auto chosen = std::ranges::find_if(candidates, fits);
    for (std::uint64_t toSkip = shuffler.below(m_partners[major.kind][minorSpread]); toSkip > 0; --toSkip)
        chosen = std::find_if(chosen + 1, candidates.end(), fits);
    Deal deal = chosen->cards;
    for (const Seat seat : allSeats)
        deal[seat] |= major.cards[seat];
    return deal;
}

} // namespace madang::bridge
