#pragma once

#include "core/table/seated_players.h"
#include "games/bingo/model/review.h"

namespace madang::bingo {

QString describe(const Reason& reason, const Case& why, const SeatedPlayers& seated, const View& view);

/// The view is that of the seat which is advised.
QString describe(const Hint& hint, const SeatedPlayers& seated, const View& view);

/// What is to be said of the review's present call, in a few words and then in full. It must be ready.
QString headlineOf(const Review& review);
QString commentOn(const Review& review, const SeatedPlayers& seated);

/// The two ends of a continuation's row.
QString labelOf(Review::Branch branch, const Review& review, const SeatedPlayers& seated);
QString outcomeOf(Review::Branch branch, const Review& review, const SeatedPlayers& seated);

} // namespace madang::bingo
