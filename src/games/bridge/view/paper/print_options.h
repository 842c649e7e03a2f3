#pragma once

#include "games/bridge/model/set/preferences.h"
#include "games/bridge/model/set/set_document.h"
#include "widgets/page/page.h"

namespace madang::bridge {

/// Opens the dialog in which the set is laid out and printed. The preferences remember what is chosen.
void askToPrint(Page& page, const SetDocument& document, BridgePreferences& preferences, const QString& suggestedPdf);

} // namespace madang::bridge
