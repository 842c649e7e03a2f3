#pragma once

#include "games/bingo/model/bingo_game.h"

namespace madang::bingo {

QString nameOf(PlayedBy level);

/// Its place in a list of the levels.
inline int rowOf(PlayedBy level) {
    return static_cast<int>(std::ranges::find(allLevels, level) - allLevels.begin());
}

/// How a level chooses, in a line.
QString explain(PlayedBy level);

QString describe(const Event& call);
QString describeWinners(const View& end);
QString describe(const Advice& advice);
QString describe(const Slip& slip);
QString describeLines(const View& end);

} // namespace madang::bingo
