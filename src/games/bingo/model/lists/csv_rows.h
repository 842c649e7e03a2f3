#pragma once

#include "core/result.h"

#include <QStringList>

namespace madang::bingo {

/// One row of a table, and the line on which it starts.
struct Row {
    QStringList cells;
    int line = 0;
};

/// Where the row starts whose quotes do not match.
struct BadQuotes {
    int line = 0;
};

/// Reads cells that may be quoted as a spreadsheet quotes them. Lines of nothing but space are left out.
Result<QList<Row>, BadQuotes> csvRows(const QStringList& lines, char separator);

} // namespace madang::bingo
