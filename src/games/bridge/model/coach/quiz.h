#pragma once

#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

/// A moment of a board's auction, to ask what one would call.
struct QuizQuestion {
    HeardAuction before;
    Call answer;

    Seat seat() const { return before.seatOf(static_cast<int>(before.calls.size())); }
};

/// From its own auction, or else the computers'. The boards' numbers go round the calls of the side that opened, so
/// that boards with one auction do not all have one answer.
QuizQuestion questionOf(const Board& board);

} // namespace madang::bridge
