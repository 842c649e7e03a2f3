#pragma once

#include "core/table/table_session.h"
#include "games/bingo/model/bingo_game.h"

namespace madang::bingo {

/// Lets the room's guests play Bingo from their phones.
void welcomeGuests(TableSession& table, Room& room, BingoGame& game);

} // namespace madang::bingo
