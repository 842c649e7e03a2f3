#include "games/bridge/model/dealing/small_placings.h"

#include "games/bridge/model/dealing/hand_counter.h"

namespace madang::bridge {
namespace {

constexpr std::size_t keyCount = std::size_t{1} << 16;

/// West's length follows from the other three, and each of those fits in four bits.
std::size_t outlineKey(Tally lengths, unsigned doubletons) {
    return static_cast<unsigned>(lengths[Seat::North] << 12 | lengths[Seat::East] << 8 | lengths[Seat::South] << 4) |
           doubletons;
}

Hand smallsOf(Suit suit, Hand cards) {
    return cards & Hand::of(suit, wholeSuit & ~honours);
}

} // namespace

SmallPlacings::SmallPlacings(const Conditions& conditions)
    : m_free(freeCards(conditions)), m_majorSpreads(spreadsOf(majors, m_free)),
      m_minorSpreads(spreadsOf(minors, m_free)) {
    for (const Suit suit : allSuits) {
        for (const Tally honourCounts : sharings(std::popcount(m_free.holding(suit) & honours)))
            m_splits[indexOf(suit)][honourCounts] = splitsOf(suit, honourCounts, conditions);
    }
    countMajors();
    countMinors();
}

std::vector<SmallPlacings::Split> SmallPlacings::splitsOf(Suit suit, Tally honourCounts,
                                                          const Conditions& conditions) const {
    std::vector<Split> splits;
    for (const Tally smalls : sharings(smallsOf(suit, m_free).size())) {
        Split split{{}, smalls, 1};
        int left = smallsOf(suit, m_free).size();
        for (const Seat seat : allSeats) {
            const Condition& condition = conditions[seat];
            const int length = condition.cards.length(suit) + honourCounts[seat] + smalls[seat];
            const bool allowed = condition.lengths[indexOf(suit)].contains(length) &&
                                 (!condition.balanced || (length >= 2 && length <= 5));
            split.outline.lengths = split.outline.lengths + Tally::of(seat, length);
            split.outline.doubletons |= condition.balanced && length == 2 ? 1U << indexOf(seat) : 0;
            split.ways *= allowed ? static_cast<double>(choose(left, smalls[seat])) : 0;
            left -= smalls[seat];
        }
        if (split.ways > 0)
            splits.push_back(split);
    }
    return splits;
}

template <class Visit>
void SmallPlacings::forEachJoin(const Half& half, const Spread& spread, Visit visit) const {
    const std::vector<Split>& seconds = m_splits[indexOf(half[1])].at(spread[1]);
    for (const Split& first : m_splits[indexOf(half[0])].at(spread[0])) {
        for (const Split& second : seconds) {
            const Tally lengths = first.outline.lengths + second.outline.lengths;
            if (lengths.fitsIn(Tally::each(handSize)) && (first.outline.doubletons & second.outline.doubletons) == 0)
                visit(Outline{lengths, first.outline.doubletons | second.outline.doubletons}, first.ways * second.ways);
        }
    }
}

void SmallPlacings::countMajors() {
    std::vector<std::optional<std::size_t>> indexOfKey(keyCount);
    for (const Spread& spread : m_majorSpreads) {
        std::vector<double> ways(m_outlines.size());
        forEachJoin(majors, spread, [&](const Outline& outline, double more) {
            std::optional<std::size_t>& index = indexOfKey[outlineKey(outline.lengths, outline.doubletons)];
            if (!index) {
                index = m_outlines.size();
                m_outlines.push_back(outline);
                ways.push_back(0);
            }
            ways[*index] += more;
        });
        std::vector<Weighted>& found = m_majors.emplace_back();
        for (std::size_t index = 0; index < ways.size(); ++index) {
            if (ways[index] > 0)
                found.push_back({index, ways[index]});
        }
    }
}

void SmallPlacings::countMinors() {
    m_completions.assign(m_outlines.size(), std::vector<double>(m_minorSpreads.size()));
    std::vector<double> ways(keyCount);
    for (std::size_t spread = 0; spread < m_minorSpreads.size(); ++spread) {
        std::ranges::fill(ways, 0);
        forEachJoin(minors, m_minorSpreads[spread], [&](const Outline& outline, double more) {
            ways[outlineKey(outline.lengths, outline.doubletons)] += more;
        });
        for (std::size_t index = 0; index < m_outlines.size(); ++index) {
            const Tally wanted = Tally::each(handSize) - m_outlines[index].lengths;
            for (unsigned doubletons = 0; doubletons < 16; ++doubletons) {
                if ((doubletons & m_outlines[index].doubletons) == 0)
                    m_completions[index][spread] += ways[outlineKey(wanted, doubletons)];
            }
        }
    }
}

std::vector<double> SmallPlacings::countsWith(std::size_t majorSpread) const {
    std::vector<double> counts(m_minorSpreads.size());
    for (const Weighted& major : m_majors[majorSpread]) {
        std::ranges::transform(
            counts, m_completions[major.outline], counts.begin(),
            [ways = major.ways](double sum, double completions) { return sum + ways * completions; });
    }
    return counts;
}

template <class Accepts>
void SmallPlacings::drawHalf(const Half& half, const Spread& spread, Tally lengths, Accepts accepts, Shuffler& shuffler,
                             Deal& deal) const {
    const std::vector<Split>& seconds = m_splits[indexOf(half[1])].at(spread[1]);
    std::vector<Spread> candidates;
    std::vector<double> totals;
    double total = 0;
    for (const Split& first : m_splits[indexOf(half[0])].at(spread[0])) {
        if (!first.outline.lengths.fitsIn(lengths))
            continue;
        const Tally wanted = lengths - first.outline.lengths;
        const auto second =
            std::ranges::lower_bound(seconds, wanted, {}, [](const Split& split) { return split.outline.lengths; });
        if (second != seconds.end() && second->outline.lengths == wanted &&
            (first.outline.doubletons & second->outline.doubletons) == 0 &&
            accepts(first.outline.doubletons | second->outline.doubletons)) {
            candidates.push_back({first.smalls, second->smalls});
            totals.push_back(total += first.ways * second->ways);
        }
    }
    const Spread smalls = candidates[shuffler.pickByTotals(totals)];
    for (const int part : {0, 1}) {
        const Deal cards = shuffler.split(smallsOf(half[part], m_free), smalls[part].counts());
        for (const Seat seat : allSeats)
            deal[seat] |= cards[seat];
    }
}

Deal SmallPlacings::draw(std::size_t majorSpread, std::size_t minorSpread, Shuffler& shuffler) const {
    std::vector<double> totals;
    totals.reserve(m_majors[majorSpread].size());
    double total = 0;
    for (const Weighted& major : m_majors[majorSpread])
        totals.push_back(total += major.ways * m_completions[major.outline][minorSpread]);
    const Outline chosen = m_outlines[m_majors[majorSpread][shuffler.pickByTotals(totals)].outline];

    Deal deal{};
    drawHalf(
        majors, m_majorSpreads[majorSpread], chosen.lengths,
        [&](unsigned doubletons) { return doubletons == chosen.doubletons; }, shuffler, deal);
    drawHalf(
        minors, m_minorSpreads[minorSpread], Tally::each(handSize) - chosen.lengths,
        [&](unsigned doubletons) { return (doubletons & chosen.doubletons) == 0; }, shuffler, deal);
    return deal;
}

} // namespace madang::bridge
