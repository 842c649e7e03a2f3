#pragma once

#include "games/tilt/model/advisor.h"
#include "widgets/page/messages/notice_bar.h"

namespace madang::tilt {

/// What the player has asked for, and what a message may offer them.
struct Help {
    bool wantsHint = false;
    bool isWatching = false;
    bool isWarnedOfHint = false; ///< a first hint has been asked for, and is not given before its price is known
    std::function<void()> takeHint;
    std::function<void()> goBack;
    std::function<void()> stopWatching;
};

/// What floats over the stage: a dead end comes first, then what was asked for, and then a lesson's idea.
std::optional<Notice> adviceFor(const TiltGame& game, const Advisor& advisor, const Help& help);

/// The arrow to light up: a hint, or the first move of a lesson.
std::optional<Direction> arrowFor(const TiltGame& game, const Advisor& advisor, const Help& help);

} // namespace madang::tilt
