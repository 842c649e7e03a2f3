#pragma once

#include <QStringList>

namespace madang::bingo {

/// One row of a table, and the line on which it starts.
struct Row {
    QStringList cells;
    int line = 0;
    bool hasBadQuotes = false;
};

/// False in a build without libcsv.
bool readsQuotedCells();

/// Reads cells that may be quoted as a spreadsheet quotes them. Lines of nothing but space are left out.
/// A line whose quotes do not match is parted as if it had none, and is marked.
QList<Row> csvRows(const QStringList& lines, char separator);

/// The same, with quotation marks as ordinary characters.
QList<Row> plainRows(const QStringList& lines, char separator);

} // namespace madang::bingo
