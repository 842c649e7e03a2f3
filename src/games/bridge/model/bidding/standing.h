#pragma once

#include "games/bridge/model/bidding/meaning.h"
#include "games/bridge/model/bidding/tendencies.h"
#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

/// What a seat's calls have shown.
struct Picture {
    HandSet possible = HandSet::all(); ///< a computer's hand is always among these
    HandSet likely = possible;         ///< those for which the calls are right without any adjustment of their points
    Tendencies tendencies = Tendencies::of(likely);
};

/// An auction as everyone understands it. "Our" is the side of the seat that is to call.
struct Standing {
    Seat turn() const { return clockwise(dealer, static_cast<int>(calls.size())); }
    bool isOurs(int index) const { return (calls.size() - index) % 2 == 0; }
    const Tendencies& partner() const { return pictures[partnerOf(turn())].tendencies; }

    /// Of the call so many turns ago: 2 for partner's last, and 4 for the seat's own.
    Meaning meaningAgo(int turns) const { return meanings.value(meanings.size() - turns); }
    /// All that its calls have shown, in the figures of a meaning.
    Meaning promiseOf(Seat seat) const;
    bool hasOnlyPassed(Seat seat) const;
    bool hasSideSpoken(Seat seat) const { return !hasOnlyPassed(seat) || !hasOnlyPassed(partnerOf(seat)); }
    /// Whether that seat passed before anyone had opened.
    bool isPassedHand(Seat seat) const;
    bool hasSideShown(Seat seat, Suit suit) const;
    /// Whether partner has bid no-trumps since the opponents showed their last suit.
    bool hasPartnerStopper() const;
    bool isGameForced() const;
    /// Whether the agreements forbid a pass.
    bool isForced() const;
    /// Whether a pass could leave our side in a bid that says nothing of its strain.
    bool isLeftInArtificial() const;

    Seat dealer = Seat::North;
    Vulnerability vulnerability = Vulnerability::None;
    Auction calls = {};
    QList<Meaning> meanings = {};
    BySeat<Picture> pictures = {};
};

} // namespace madang::bridge
