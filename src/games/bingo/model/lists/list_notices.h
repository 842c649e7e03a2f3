#pragma once

#include "games/bingo/model/lists/list_layout.h"

namespace madang::bingo {

/// Something in a list that was passed over, or that may have been meant otherwise.
struct ListNotice {
    enum class Kind {
        AnkiLines,
        AnkiColumns,
        TopRows,
        LikelyHeading,
        EmptyColumns,
        RowNumbers,
        CountingWords,
        WordsElsewhere,
        UnreadColumns,
        Thousands,
        RowsWithoutWord,
        Repeats
    };

    Kind kind = Kind::Repeats;
    QStringList examples = {};
    QList<int> places = {}; ///< the rows or columns that it is about, counted from 1
};

/// Says what happened. How to have it otherwise differs between the window and the command line.
QString describe(const ListNotice& notice);

/// All that follows from the layout alone.
QList<ListNotice> noticesOf(const ListTable& table, const ListLayout& layout, const ListChoices& choices);

} // namespace madang::bingo
