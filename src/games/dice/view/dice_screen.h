#pragma once

#include "core/guests/screen.h"
#include "core/table/seated_players.h"
#include "games/dice/model/rules.h"

namespace madang::dice {

/// Bluff Dice on a phone. The view is the seat's own, and the room's for someone who only watches.
void fillScreen(Screen& screen, const SeatedPlayers& seated, const View& view, std::optional<int> seat, bool asked);
Choice choiceOf(Tap tap);

} // namespace madang::dice
