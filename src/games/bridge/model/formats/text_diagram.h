#pragma once

#include "games/bridge/model/cards/board.h"
#include "games/bridge/model/cards/notation.h"

namespace madang::bridge {

/// The three parts of a diagram's heading, in the user's language.
QString titleOf(const Board& board);
QString dealerText(const Board& board);
QString nameOf(Vulnerability vulnerability);

/// The heading and the four hands, for a fixed-width font.
QString diagramOf(const Board& board, Notation notation);

} // namespace madang::bridge
