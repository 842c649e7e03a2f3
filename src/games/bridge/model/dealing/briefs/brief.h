#pragma once

#include "games/bridge/model/cards/auction.h"
#include "games/bridge/model/dealing/conditions.h"

namespace madang::bridge {

/// One way for a hand or a pair to be right.
struct Pattern {
    /// Allows anything.
    static Pattern anyFor(Holder holder) { return {{.points = {0, isPair(holder) ? pointsInPack : mostPoints}}}; }

    Condition plain;
    QList<Range> majors = {}; ///< for each, spades or hearts has such a length
    QList<Range> minors = {};
    std::array<bool, 4> good = {}; ///< by suit: whether it must be a good one
    Shape smalls = {};             ///< by suit: how many cards from 2 to 9 it needs beside those that are named

    /// Whether the majors and the minors are as it asks.
    bool allowsEither(const Shape& shape) const;
    bool allows(Hand cards) const;
    bool operator==(const Pattern&) const = default;
};

/// Any one of them will do. With none, anything will.
using Alternatives = QList<Pattern>;

/// All that a lesson asks of a deal.
struct Brief {
    std::array<Alternatives, allHolders.size()> wishes = {};
    std::optional<Seat> dealer = {}; ///< in place of the one that goes with the board's number
    Auction auction = {};            ///< with which the computers must begin. It is legal.

    Alternatives& operator[](Holder holder) { return wishes[indexOf(holder)]; }
    const Alternatives& operator[](Holder holder) const { return wishes[indexOf(holder)]; }
    /// For a board whose hands have moved so many seats clockwise.
    Brief turnedBy(int steps) const;
    bool allowsAnyDeal() const { return wishes == Brief().wishes && auction.isEmpty(); }
    /// As far as the wishes go.
    bool allows(const Deal& deal) const;
    bool operator==(const Brief&) const = default;
};

} // namespace madang::bridge
