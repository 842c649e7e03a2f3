#pragma once

#include "games/bingo/model/lists/separators.h"

namespace madang::bingo {

/// What the first lines of an export from Anki say about the rest.
struct AnkiHeader {
    QStringList lines;
    int endLine = 0; ///< how many lines of the text it spans, with the empty ones
    std::optional<Separator> separator;
    bool hasHtml = false;
    QList<int> ownColumns; ///< decks, tags and the like, counted from 0
};

AnkiHeader ankiHeaderOf(const QStringList& lines);

/// Takes out tags and sounds, and turns entities into their characters.
QString withoutHtml(QString field);

} // namespace madang::bingo
