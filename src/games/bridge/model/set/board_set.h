#pragma once

#include "core/documents/file_link.h"
#include "core/turns/history.h"
#include "games/bridge/model/cards/board.h"
#include "games/bridge/model/dealing/briefs/brief.h"

namespace madang::bridge {

/// Where some boards came from.
struct Origin {
    enum class Kind { Unknown, Dealt, File, Pasted };

    Kind kind = Kind::Unknown;
    QString fileName = {};
    Brief brief = {};
    std::optional<std::uint64_t> seed = {};

    bool operator==(const Origin&) const = default;
};

/// The boards that are on the table together, and the file that holds them, if any.
struct BoardSet {
    QList<Board> boards;
    QList<Origin> origins = {Origin()};
    int index = 0; ///< of the board that is being looked at
    FileLink link = {};
    bool isEdit = false; ///< of the set before it in the history, and so the same document
    bool edited = false; ///< since it was read from its file, or saved to it
    int document = 0;    ///< these two tell documents and their versions apart within one run, and are not saved
    int revision = 0;

    /// With its conditions turned as the board has been.
    Origin originOf(const Board& board) const;
    bool hasConditions() const;
    /// Its place in the list, to which it is added if it is new.
    int placeOf(const Origin& origin);
    int nextNumber() const;
};

/// The present set, and as many of the others, nearest first, as have 100,000 boards between them.
/// Each event, site and date is stored once, however many boards have it.
QJsonObject toJson(const History<BoardSet>& sets);
History<BoardSet> setsFrom(const QJsonObject& save);

/// Version 1 had one set, and each board had its own texts.
void migrateToSets(QJsonObject& save);

} // namespace madang::bridge
