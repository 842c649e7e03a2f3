#pragma once

#include "games/bridge/model/set/board_set.h"

namespace madang::bridge {

/// Each of these forgets whatever it makes untrue: the analysis, or a part of the record.

/// The cards must be in different hands.
void swapCards(Board& board, Card one, Card other);
/// Hands, players, dealer and vulnerability all move clockwise, so the auction and the play stay true.
void turn(Board& board, int steps);
void setDealer(Board& board, Seat dealer);
void setVulnerability(Board& board, Vulnerability vulnerability);
void replaceDeal(Board& board, const Deal& deal);

/// Gives it the number, with the dealer and vulnerability that go with that.
void makeStandard(Board& board, int number);

/// Whether the first knows of bidding or play that the second does not.
bool losesPlay(const BoardRecord& before, const BoardRecord& after);

/// A board whose number is taken gets the next free one. The first of them becomes the current board.
void append(BoardSet& set, const QList<Board>& boards, const Origin& origin);

} // namespace madang::bridge
