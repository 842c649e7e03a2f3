#pragma once

#include "core/documents/text_decoding.h"
#include "core/storage/files.h"
#include "games/bridge/model/cards/board.h"
#include "games/bridge/model/dealing/briefs/brief.h"
#include "games/bridge/model/formats/omissions.h"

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
    QList<Omission> omissions;
    QList<Brief> briefs = {Brief()}; ///< that its boards were dealt to. A board's origin is its place here

    bool leavesOut(Omission::Kind kind) const;
    /// Whether writing its boards again would lose more than tables, which can be worked out anew.
    bool holdsMore() const;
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

/// The encoding is the given one, or the one that the file declares, or else UTF-8. But PBN's standard says Latin-1,
/// so a file that declares nothing and is not UTF-8 is taken as Western.
DecodedText decodeBoardFile(const QByteArray& bytes, const std::optional<Encoding>& chosen = {});

/// Judges by the name and the first few lines.
bool looksLikeBoardFile(const QString& path, const QByteArray& bytes);

QString describe(const Skipped& skipped);
QString describe(const BoardFileError& error);

} // namespace madang::bridge
