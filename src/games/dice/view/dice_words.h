#pragma once

#include "games/dice/model/rules.h"
#include "widgets/table/seated_players.h"

namespace madang::dice {

/// "55 · doubles", or with the stake where that is more than 1.
QString nameOf(Value value);

/// What was said. After an answer, a second line says why points move, and who pays whom.
QStringList describe(const SeatedPlayers& seated, const Event& event);

QString describeClaimer(const SeatedPlayers& seated, int seat);

} // namespace madang::dice
