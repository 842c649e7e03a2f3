#pragma once

#include "core/table/table_session.h"
#include "games/dice/model/dice_game.h"

namespace madang::dice {

/// Lets the room's guests play Bluff Dice from their phones.
void welcomeGuests(TableSession& table, Room& room, DiceGame& game);

} // namespace madang::dice
