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

/// The same with a space between the ranks.
QString spacedText(Holding holding, Notation notation);
/// "♥10"
QString textOf(Card card, Notation notation);
/// For a screen reader, which may not know the signs.
QString spokenName(Card card);
/// "4♠ by N"
QString textOf(const Contract& contract, Notation notation);
QString textOf(const Call& call, Notation notation);
/// The contract, the result and the lead, as far as they are known.
QStringList linesOf(const BoardRecord& record, Notation notation);
/// Of the calls that have one, numbered from 1.
QStringList explanationsOf(const BoardRecord& record, Notation notation);

/// One character, in the user's language.
QString initialOf(Seat seat);

QString titleOf(const Board& board);
QString dealerText(const Board& board);
QString nameOf(Vulnerability vulnerability);
QString parText(const Analysis& analysis, Notation notation);

/// The four hands around a table, for a fixed-width font.
QString diagramOf(const Board& board, Notation notation);

} // namespace madang::bridge
