#pragma once

#include "games/bingo/model/lists/anki.h"
#include "games/bingo/model/lists/list_source.h"

namespace madang::bingo {

/// A text parted into rows of clean cells, before anything is known of what they mean.
struct ListTable {
    QList<Row> rows;
    int columnCount = 0;
    Separator separator = Separator::None;
    AnkiHeader anki;
    bool keptThousands = false; ///< commas would have parted the rows, had they not been those of numbers
};

ListTable tableOf(const ListSource& source);

/// Without space around it, or a joiner that joins nothing.
QString trimmedCell(QStringView cell);

} // namespace madang::bingo
