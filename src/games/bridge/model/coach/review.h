#pragma once

#include "games/bridge/model/analysis/card_solver.h"

namespace madang::bridge {

/// A card that cost its side a trick or more.
struct Slip {
    int index = 0; ///< among the cards played
    Card better;
    int cost = 0;
};

/// A finished play, held against the best.
struct Review {
    int bestTricks = 0; ///< for declarer, from the start
    QList<Slip> slips;
};

/// The moment before each card.
QList<CardProblem> problemsOfReview(const Deal& deal, const CardPlay& play);
/// Empty unless the solver has solved all those.
std::optional<Review> reviewOf(const Deal& deal, const CardPlay& play, const CardSolver& solver);

} // namespace madang::bridge
