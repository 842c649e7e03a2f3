#include "games/bridge/model/dealing/shuffler.h"

#include "core/system_chance.h"

#include <algorithm>

namespace madang::bridge {
namespace {

// One word serves several draws: multiplying a 58-bit fraction by a count below 64 leaves a draw in the top six bits
// and a new fraction below them.
constexpr int fractionBits = 58;
constexpr std::uint64_t fractionMask = (std::uint64_t{1} << fractionBits) - 1;
constexpr int drawsInWord = 9;

} // namespace

Shuffler::Shuffler(std::optional<std::uint64_t> seed) {
    if (seed)
        m_seeded.emplace(*seed);
}

std::uint64_t Shuffler::bits() {
    if (m_seeded)
        return (*m_seeded)();
    if (m_left == 0) {
        fillWithSystemChance(m_block);
        m_left = m_block.size();
    }
    return m_block[--m_left];
}

std::uint64_t Shuffler::below(std::uint64_t count) {
    std::uint64_t drawn = bits();
    while (drawn < count && drawn < (0 - count) % count) // the remainder would favour small results
        drawn = bits();
    return drawn % count;
}

std::size_t Shuffler::pickByTotals(std::span<const double> totals) {
    for (;;) {
        const double drawn = static_cast<double>(bits() >> 11) * 0x1p-53 * totals.back();
        if (const auto found = std::ranges::upper_bound(totals, drawn); found != totals.end())
            return found - totals.begin();
    }
}

Deal Shuffler::split(Hand cards, const BySeat<int>& sizes) {
    std::array<std::uint8_t, 52> pile{};
    int left = 0;
    for (std::uint64_t rest = cards.bits; rest != 0; rest &= rest - 1)
        pile[left++] = static_cast<std::uint8_t>(std::countr_zero(rest));

    // The last hand that gets any cards just takes those that remain.
    const Seat last = *std::find_if(allSeats.rbegin(), allSeats.rend() - 1, [&](Seat seat) { return sizes[seat] > 0; });
    const int pileSize = left;
    while (left > sizes[last]) {
        const int draws = std::min(drawsInWord, left - sizes[last]);
        std::uint64_t outcomes = 1;
        for (int draw = 0; draw < draws; ++draw)
            outcomes *= left - draw;
        std::uint64_t fraction = 0;
        std::uint64_t remainder = 0;
        do { // a few fractions would favour some outcomes, so those are drawn again
            fraction = bits() & fractionMask;
            remainder = fraction * outcomes & fractionMask;
        } while (remainder < outcomes && remainder < (fractionMask + 1) % outcomes);
        for (int draw = 0; draw < draws; ++draw, --left) {
            fraction *= left;
            std::swap(pile[fraction >> fractionBits], pile[left - 1]);
            fraction &= fractionMask;
        }
    }

    Deal deal{};
    int next = pileSize;
    for (const Seat seat : std::span(allSeats).first(indexOf(last))) {
        std::uint64_t hand = 0;
        for (int count = sizes[seat]; count > 0; --count)
            hand |= std::uint64_t{1} << pile[--next];
        deal[seat] = {hand};
        cards = cards.without({hand});
    }
    deal[last] = cards;
    return deal;
}

Hand Shuffler::take(Hand cards, int count) {
    return split(cards, {{count, cards.size() - count, 0, 0}})[Seat::North];
}

} // namespace madang::bridge
