#pragma once

#include "games/bridge/model/dealing/briefs/recipes.h"
#include "games/bridge/model/set/analysis_scheduler.h"
#include "games/bridge/words/board_words.h"

namespace madang::bridge {

/// These speak of the board that is being looked at, if there is one. The place stands over the title.
QString placeOf(const SetDocument& document, const QString& documentName);
QString titleOf(const SetDocument& document);

/// Its file's name, or else its event or its lesson.
QString nameOfSet(const SetDocument& document, const QString& documentName, const QList<Recipe>& recipes);

/// There must be a board. With a hand face down, this tells only of the occasion.
QString recordText(const SetDocument& document, Notation notation, bool allHandsShown);

/// Why the board that is being looked at shows no analysis. Empty if it is only a matter of time.
QString whyNoAnalysis(const AnalysisScheduler& analysis, bool allHandsShown);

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
