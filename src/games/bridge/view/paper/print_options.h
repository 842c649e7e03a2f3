#pragma once

#include "games/bridge/model/set/bridge_table.h"
#include "widgets/page/game_page.h"

namespace madang::bridge {

/// Opens the dialog in which the set is laid out and printed. The table remembers what is chosen.
void askToPrint(GamePage& page, BridgeTable& table, const QString& suggestedPdf);

} // namespace madang::bridge
