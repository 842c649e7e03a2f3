#pragma once

#include "games/bingo/model/bingo_game.h"

namespace madang::bingo {

QString nameOf(Level level);

/// How a level chooses, in a line.
QString explain(Level level);

QString describe(const Setup& setup, const Call& call);
QString describe(Outcome outcome);
QString describe(const Advice& advice);
QString describe(const Slip& slip);
QString describeLines(const Setup& setup, Numbers called);

} // namespace madang::bingo
