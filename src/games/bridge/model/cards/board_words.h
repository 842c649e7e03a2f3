#pragma once

#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

/// Symbols writes ♠ and 10. Letters writes S and T.
enum class Notation { Symbols, Letters };

QString signOf(Suit suit, Notation notation);
QString signOf(Strain strain, Notation notation);
QString nameOfRank(int rank, Notation notation);

/// From high to low, or a dash for a void.
QString textOf(Holding holding, Notation notation);

/// "4-3-3-3", in the order of the suits.
QString shapeText(Hand hand);

/// One character, in the user's language.
QString initialOf(Seat seat);

QString titleOf(const Board& board);
QString dealerText(const Board& board);
QString nameOf(Vulnerability vulnerability);
QString parText(const Analysis& analysis, Notation notation);

/// The four hands around a table, for a fixed-width font.
QString diagramOf(const Board& board, Notation notation);

} // namespace madang::bridge
