#pragma once

#include "core/storage/files.h"
#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

constexpr qint64 largestBoardFile = 64 * mebibyte;
constexpr int mostBoardsInFile = 100'000;

/// A board that was left out of what was read.
struct Skipped {
    enum class Cause { Incomplete, RepeatedCard, WrongSize, Unreadable };

    Cause cause = Cause::Incomplete;
    int number = 0;
    int line = 0;
    Seat seat = Seat::North; ///< for WrongSize
    Hand cards = {};         ///< the repeated ones, or that seat's hand
};

/// What was read from a PBN or LIN text.
struct BoardFile {
    QList<Board> boards; ///< at least one
    QList<Skipped> skipped;
    bool holdsMore = false; ///< auctions, play, comments or the like, which are passed over
};

/// Why a text gave no boards.
struct BoardFileError {
    enum class Kind { File, NoDeal, TooManyBoards };

    Kind kind = Kind::NoDeal;
    FileError file = {};
    std::optional<Skipped> firstSkipped = {};
};

using BoardsRead = Result<BoardFile, BoardFileError>;

/// Reads PBN or LIN, and tells which from the content.
BoardsRead readBoards(QStringView text);
BoardsRead readBoardBytes(const QByteArray& bytes);
BoardsRead readBoardFile(const QString& path);

/// Judges by the name and the first few lines.
bool looksLikeBoardFile(const QString& path);

QString describe(const Skipped& skipped);
QString describe(const BoardFileError& error);

} // namespace madang::bridge
