#pragma once

#include "games/bridge/model/cards/cards.h"

#include <vector>

namespace madang::bridge {

/// A small count for each seat, a byte each, so that all four are added at once. Counts stay below 128.
struct Tally {
    std::uint32_t bytes = 0;

    static Tally of(Seat seat, int count) { return {static_cast<std::uint32_t>(count) << (8 * indexOf(seat))}; }
    static Tally each(int count) { return {0x01010101U * static_cast<std::uint32_t>(count)}; }

    int operator[](Seat seat) const { return static_cast<int>(bytes >> (8 * indexOf(seat)) & 0xFF); }
    BySeat<int> counts() const {
        return {{(*this)[Seat::North], (*this)[Seat::East], (*this)[Seat::South], (*this)[Seat::West]}};
    }

    /// No seat's count is above the limit's.
    bool fitsIn(Tally limit) const { return (((limit.bytes | 0x80808080U) - bytes) & 0x80808080U) == 0x80808080U; }

    Tally operator+(Tally other) const { return {bytes + other.bytes}; }
    Tally operator-(Tally other) const { return {bytes - other.bytes}; }
    auto operator<=>(const Tally&) const = default;
};

/// Every way to share out so many things among the seats, in rising order.
inline std::vector<Tally> sharings(int things) {
    std::vector<Tally> all;
    for (int west = 0; west <= things; ++west) {
        for (int south = 0; west + south <= things; ++south) {
            for (int east = 0; west + south + east <= things; ++east) {
                all.push_back(Tally::of(Seat::North, things - west - south - east) + Tally::of(Seat::East, east) +
                              Tally::of(Seat::South, south) + Tally::of(Seat::West, west));
            }
        }
    }
    return all;
}

/// How many of the free honours (A K Q J) of two suits each seat gets. The pack is counted as two such halves.
using Spread = std::array<Tally, 2>;
using Half = std::array<Suit, 2>;

inline constexpr Half majors{Suit::Spades, Suit::Hearts};
inline constexpr Half minors{Suit::Diamonds, Suit::Clubs};

inline std::vector<Spread> spreadsOf(const Half& half, Hand free) {
    std::vector<Spread> spreads;
    for (const Tally first : sharings(std::popcount(free.holding(half[0]) & honours))) {
        for (const Tally second : sharings(std::popcount(free.holding(half[1]) & honours)))
            spreads.push_back({first, second});
    }
    return spreads;
}

} // namespace madang::bridge
