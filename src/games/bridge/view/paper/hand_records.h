#pragma once

#include "games/bridge/model/set/preferences.h"
#include "games/bridge/words/board_words.h"
#include "widgets/documents/printing.h"

namespace madang::bridge {

/// The boards in the layout that the options name. A board of another event or date starts a new page.
Printout printoutOf(const QList<Board>& boards, const Options& options);

} // namespace madang::bridge
