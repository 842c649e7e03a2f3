#pragma once

#include "games/bingo/model/reasons.h"

namespace madang::bingo {

/// A call, and after it the best play of both seats to the end.
using Continuation = QList<int>;

/// A call that turned a win into less, or a draw into a loss, set beside one that did not.
struct Slip {
    Case why;
    Continuation made;
    Continuation better;
};

/// What a call was worth to its caller.
struct Judgement {
    Prospect before = Prospect::Draw;
    Prospect after = Prospect::Draw;
    std::optional<Slip> slip = {};
};

/// Of the calls that would have been better, it takes the one that can be explained best.
Judgement judge(const OpenSolver& solver, const Position& before, int number);

} // namespace madang::bingo
