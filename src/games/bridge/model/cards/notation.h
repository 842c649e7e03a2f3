#pragma once

#include "games/bridge/model/cards/contract.h"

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

/// BBO's notes have !S, !H, !D and !C for the suits. "Well done!Count again" has none.
QString withSuitSigns(QString text);
QString withSuitCodes(QString text);

} // namespace madang::bridge
