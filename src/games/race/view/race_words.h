#pragma once

#include "games/race/model/moves.h"
#include "widgets/table/seated_players.h"

namespace madang::race {

QString nameOf(Square kind);

/// A few words for the legend.
QString ruleOf(Square kind);

/// A square's number, and what it does.
QString describeSquare(int square);

QString describe(const SeatedPlayers& seated, const Effect& effect);

} // namespace madang::race
