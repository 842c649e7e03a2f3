#pragma once

#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

/// What the note says of a call that is alerted and not explained.
constexpr QStringView plainAlertNote = u"Alert";

/// Text as the value of a PBN tag: escaped, on one line, and "?" if it is empty.
QString pbnValue(const QString& text);

/// The tags West, North, East and South.
QString pbnPlayersOf(const BoardRecord& record);
/// The tags Declarer, Contract and Result, and the note as a comment.
QString pbnOutcomeOf(const BoardRecord& record);
/// The auction and the play, if it has them.
QString pbnSectionsOf(const Board& board);

QString linPlayersOf(const BoardRecord& record);
/// The note, the auction, the play and a claim. LIN knows a contract only from its auction.
QString linPlayOf(const Board& board);

} // namespace madang::bridge
