#pragma once

#include "games/bridge/model/cards/board_words.h"
#include "widgets/documents/printing.h"

namespace madang::bridge {

/// In black on white, 18 boards to a page. A board of another event or date starts a new page.
Printout handRecordsOf(const QList<Board>& boards, Notation notation);

} // namespace madang::bridge
