#pragma once

#include "core/turns/players.h"

namespace madang {

/// A game that can be played again by other players, and so can take guests.
class Seatable {
public:
    virtual ~Seatable() = default;

    virtual SeatLimits seatLimits() const = 0;

    /// The players as they were last entered, before any order was drawn.
    virtual const Players& lastTable() const = 0;

    /// Starts another game on the same terms.
    virtual void playAgain(const Players& table) = 0;

    /// Gives the present game, which must be untouched, to these players. That is no step of its own for undo.
    virtual void reseat(const Players& table) = 0;
};

} // namespace madang
