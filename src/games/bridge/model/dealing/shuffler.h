#pragma once

#include "games/bridge/model/cards/cards.h"

#include <random>
#include <span>

namespace madang::bridge {

/// The chance behind a deal. How it spends its bits is part of the promise that a seed deals the same in every release.
class Shuffler {
public:
    /// Without a seed every bit comes from the operating system, so any deal can come up and none can be predicted.
    explicit Shuffler(std::optional<std::uint64_t> seed);

    std::uint64_t below(std::uint64_t count);

    /// An index, in proportion to the weights of which these are the running totals.
    std::size_t pickByTotals(std::span<const double> totals);

    /// Splits cards at random into hands of the given sizes, which must add up to all of them.
    Deal split(Hand cards, const BySeat<int>& sizes);

    /// So many of the cards, at random.
    Hand take(Hand cards, int count);

private:
    std::uint64_t bits();

    std::optional<std::mt19937_64> m_seeded;
    std::array<std::uint64_t, 4096> m_block{};
    std::size_t m_left = 0;
};

} // namespace madang::bridge
