#pragma once

#include "core/table/seated_players.h"
#include "games/bingo/model/classroom/class_set.h"
#include "games/bingo/model/rules.h"

namespace madang::bingo {

QString explain(PlayedBy level);

/// Why there is no Expert, hint or review at some tables.
QString explainMissingExpert();

/// The call, and every line that it made for anyone.
QString describe(const SeatedPlayers& seated, const Event& call);
QString describeLines(const SeatedPlayers& seated, const View& view);

/// Who won. The game must be over.
QString verdictOn(const SeatedPlayers& seated, const View& view);

/// What the one whose turn it is has to do.
QString askForCall(const Pool& pool);

/// A class's title, or one for a class that has none.
QString classTitle(const QString& typed);

/// After about how many calls the first pupil will win.
QString describeLength(const ClassSet& set);
QString classSetFilter();

} // namespace madang::bingo
