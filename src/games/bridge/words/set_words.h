#pragma once

#include "games/bridge/model/dealing/briefs/recipes.h"
#include "games/bridge/model/set/board_set.h"
#include "games/bridge/words/board_words.h"

namespace madang::bridge {

/// Where a board came from: a title, and the lines under it.
struct Provenance {
    QString title;
    QStringList lines;
};

/// Of the board that is being looked at. The recipes are the person's own.
Provenance provenanceOf(const BoardSet& set, const QList<Recipe>& recipes);

/// Par for someone who does not know the word.
QString plainParText(const Analysis& analysis, Notation notation);
/// For a screen reader.
QString spokenTricks(const Analysis& analysis, Notation notation);

} // namespace madang::bridge
