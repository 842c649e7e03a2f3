#pragma once

#include "core/table/table_session.h"
#include "games/bridge/model/play/play_game.h"

namespace madang::bridge {

/// Lets the room's guests bid and play from their phones.
void welcomeGuests(TableSession& table, Room& room, PlayGame& game);

} // namespace madang::bridge
