#pragma once

#include "core/documents/file_link.h"
#include "core/turns/history.h"
#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

/// The boards that are on the table together, and the file that holds them, if any.
struct BoardSet {
    QList<Board> boards;
    int index = 0; ///< of the board that is being looked at
    FileLink link = {};
    int serial = 0; ///< tells the sets of one run apart. It is not saved
};

/// The present set, and as many of the others, nearest first, as have 100,000 boards between them.
/// Each event, site and date is stored once, however many boards have it.
QJsonObject toJson(const History<BoardSet>& sets);
History<BoardSet> setsFrom(const QJsonObject& save);

/// Version 1 had one set, and each board had its own texts.
void migrateToSets(QJsonObject& save);

} // namespace madang::bridge
