#pragma once

#include "games/bridge/model/formats/text_diagram.h"

namespace madang::bridge {

/// For a screen reader, which may not know the signs.
QString spokenName(Card card);
QString spokenName(Hand hand);
/// "4♠ by N"
QString textOf(const Contract& contract, Notation notation);
QString textOf(const Call& call, Notation notation);
/// The contract, the result and the lead, as far as they are known.
QStringList linesOf(const BoardRecord& record, Notation notation);
/// Of the calls that have one, numbered from 1.
QStringList explanationsOf(const BoardRecord& record, Notation notation);

/// One character, in the user's language.
QString initialOf(Seat seat);

QString parText(const Analysis& analysis, Notation notation);

} // namespace madang::bridge
