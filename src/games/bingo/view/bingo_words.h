#pragma once

#include "games/bingo/model/bingo_game.h"
#include "widgets/table/seated_players.h"

namespace madang::bingo {

/// Its place in a list of the levels.
inline int rowOf(PlayedBy level) {
    return static_cast<int>(std::ranges::find(allLevels, level) - allLevels.begin());
}

/// How a level chooses, in a line.
QString explain(PlayedBy level);

QString describe(const SeatedPlayers& seated, const Event& call);
QString describeWinners(const SeatedPlayers& seated, const View& end);
QString describe(const Advice& advice);
QString describe(const Slip& slip);
QString describeLines(const View& end);

} // namespace madang::bingo
