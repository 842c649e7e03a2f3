#pragma once

#include "games/bingo/model/lists/list_notices.h"
#include "games/bingo/model/lists/pool.h"

#include <QHash>

#include <utility>

namespace madang::bingo {

constexpr int longestWord = 60;
constexpr int longestClue = 200;

/// Why a text is no word list.
struct WordListError {
    enum class Kind {
        TooLarge,
        TooManyEntries,
        LongWord,
        LongClue,
        UnpartedLine,
        ClueWithoutWord,
        BadQuotes,
        QuotedCell,
        NoSuchColumn
    };

    Kind kind = Kind::TooLarge;
    int line = 0;
    Separator separator = Separator::None; ///< that seems to part an UnpartedLine
};

QString describe(const WordListError& error);

/// What became of a cell.
enum class CellUse { PassedOver, Word, Clue, Refused };

/// A text as it was read. One that is refused still has its table, so that a person can see why.
struct WordList {
    ListTable table;
    ListLayout layout;
    QHash<std::pair<int, int>, CellUse> uses; ///< by row and column
    QList<Entry> entries;
    QString title;
    QList<ListNotice> notices;
    std::optional<WordListError> error; ///< the first

    CellUse useOf(int row, int column) const { return uses.value({row, column}, CellUse::PassedOver); }
};

/// Reads a list as people type, paste or export it. See docs/formats.md.
WordList readWordList(const ListSource& source);

/// A text that reads back as these entries, with no choice made.
QString writeWordList(const QList<Entry>& entries);

} // namespace madang::bingo
