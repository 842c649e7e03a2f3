#pragma once

#include "core/table/seated_players.h"
#include "games/dice/model/rules.h"

namespace madang::dice {

/// "55 · doubles", or just the digits.
QString nameOf(Value value);

/// What was said. After an answer, a second line says why points move, and who pays whom.
QStringList describe(const SeatedPlayers& seated, const Event& event);

QString describeClaimer(const SeatedPlayers& seated, int seat);

/// The word that is stamped on an answer's outcome.
QString stampOf(const Event& answer);

/// What an answer to this claim can win and lose.
QString describeStakes(Choice::Kind answer, Value claim, BeatenClaim rule);

/// The boldest bluff that was caught, and the best doubt. It speaks only of rolls that were uncovered.
QString tellStory(const SeatedPlayers& seated, const QList<Event>& events);

} // namespace madang::dice
