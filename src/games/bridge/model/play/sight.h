#pragma once

#include "core/chance.h"
#include "games/bridge/model/cards/board.h"
#include "games/bridge/model/cards/card_play.h"

namespace madang::bridge {

/// What one seat knows of the cards.
struct Sight {
    CardPlay play;
    BySeat<std::optional<Hand>> hands{};    ///< as dealt
    std::optional<BySeat<int>> points = {}; ///< if they were announced
    std::optional<HeardAuction> auction = {};

    /// The hand whose turn it is must be in sight.
    Hand legalCards() const { return play.legalFrom(*hands[play.turn()]); }
    /// Whether it makes no difference which of them is played: there is one, or they are touching.
    bool isForced() const;
};

/// The suits in which that seat has failed to follow, with all their cards.
Hand wholeSuitsWhereVoid(Seat seat, const CardPlay& play);

/// Deals that agree with the cards and the points in sight, each such deal equally likely. None if there is no such
/// deal. More than two hands can be hidden only before the lead, and with no points announced.
QList<Deal> dealsFitting(const Sight& sight, int count, Chance& chance);

} // namespace madang::bridge
