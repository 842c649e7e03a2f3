#pragma once

#include "games/dice/model/dice_game.h"
#include "widgets/table/seated_players.h"

namespace madang::dice {

/// "55 · doubles", or with the stake where that is more than 1.
QString nameOf(Value value);

/// The log's line for a move. A believed roll is never part of it.
QString describeMove(const SeatedPlayers& seated, const Event& event);

/// After an answer: why points move, and who pays whom.
QString describeResult(const SeatedPlayers& seated, const Event& event);

QString describeClaimer(const SeatedPlayers& seated, int seat);

} // namespace madang::dice
