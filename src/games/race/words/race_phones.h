#pragma once

#include "core/table/table_session.h"
#include "games/race/model/race_game.h"

namespace madang::race {

/// Lets the room's guests play Flying Chess from their phones.
void welcomeGuests(TableSession& table, Room& room, RaceGame& game);

} // namespace madang::race
