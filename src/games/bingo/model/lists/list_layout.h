#pragma once

#include "games/bingo/model/lists/list_table.h"

namespace madang::bingo {

/// Where in a table the entries are. Rows and columns count from 0.
struct ListLayout {
    int firstRow = 0;
    int wordColumn = 0;
    int clueColumn = noColumn;
    int numberColumn = noColumn; ///< holds only the numbers or bullets of the rows
    QList<int> filledColumns;    ///< those with any text from the first row on, but for Anki's own
};

/// Follows the choices, and works out the rest by the rules in docs/formats.md.
ListLayout layoutOf(const ListTable& table, const ListChoices& choices);

/// Takes off a bullet that every word has, or numbering that counts up by one.
void dropListMarks(ListTable& table, const ListLayout& layout);

/// Whether this is one of the usual names for a column of a word list.
bool isHeading(const QString& cell);
bool isHeadingOfWords(const QString& cell);

/// The number with which a column starts, if it then counts up by one.
std::optional<int> startOfCount(const ListTable& table, int firstRow, int column);

QStringList filledCellsOf(const Row& row);

} // namespace madang::bingo
