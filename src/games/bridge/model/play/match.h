#pragma once

#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

/// How a board ended at one table.
struct TableResult {
    static TableResult fromJson(const QJsonValue& value);
    QJsonObject toJson() const;

    std::optional<Contract> contract = {};
    int tricks = 0; ///< declarer's
    int score = 0;  ///< for the side whose score is kept. In bidding practice, 1 for a good call

    bool operator==(const TableResult&) const = default;
};

/// A board of a match, with its result at each table as far as that is known.
struct MatchBoard {
    Board board;
    std::optional<TableResult> ours = {};
    std::optional<TableResult> theirs = {};

    std::optional<int> imps() const;
};

/// Under this name matches stand among the levels in the statistics.
constexpr auto matchOpponent = "match";

inline constexpr std::array matchLengths{4, 8, 16};

/// North and South against the computers who hold the same cards at another table.
struct Match {
    static Match fromJson(const QJsonValue& value);
    QJsonObject toJson() const;

    int imps() const;
    bool isOnLastBoard() const { return boards.size() == length; }
    bool isOver() const;

    std::uint64_t seed = 0; ///< it also tells one match from another
    int length = matchLengths[0];
    QList<MatchBoard> boards = {}; ///< so far. The last is on the table
    bool helped = false;           ///< by a hint or an undo, before some board's first ending
};

} // namespace madang::bridge
