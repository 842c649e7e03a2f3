#pragma once

#include "games/bingo/model/rules.h"

namespace madang::bingo {

/// What a call does for one seat's card, to explain a hint or a slip.
struct Gain {
    enum class Kind { Finishes, MakesLine, LeavesOneShort, Builds };

    Kind kind = Kind::Builds;
    int seat = 0;
    int lines = 0;   ///< that the card then has
    Marks cells = 0; ///< of the fullest lines through the entry
};

/// The card must be in view, and hold the entry.
Gain gainOf(const View& before, int seat, int number);

} // namespace madang::bingo
