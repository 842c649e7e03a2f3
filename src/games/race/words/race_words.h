#pragma once

#include "core/table/seated_players.h"
#include "games/race/model/odds.h"
#include "games/race/model/rules.h"

namespace madang::race {

QString nameOf(Square kind);

/// A few words for the legend.
QString ruleOf(Square kind);

/// A square's number, and what it does.
QString describeSquare(int square);

QString describe(const SeatedPlayers& seated, const Effect& effect);

/// A line for each effect.
QStringList describe(const SeatedPlayers& seated, const Event& event);

/// A choice at the wheel, and under it who goes from where to where.
QString describeChoice(const SeatedPlayers& seated, const Position& position, Move choice, HouseRules rules);

/// The Expert's choice at the wheel, and why, for the one who stands there.
QString explainBestChoice(const SeatedPlayers& seated, const Position& position, const Odds& odds);

/// The lead changes, bombs and swaps of a game.
QString recap(const QList<Effect>& effects);

} // namespace madang::race
