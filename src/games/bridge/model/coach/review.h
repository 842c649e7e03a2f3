#pragma once

#include "games/bridge/model/analysis/card_solver.h"
#include "games/bridge/model/coach/card_reasons.h"

namespace madang::bridge {

/// A card that cost its side a trick or more.
struct Slip {
    /// Only a person's cards are judged. A Guess was as good as any by what they could see.
    enum class Blame { Unjudged, Guess, Mistake };

    int index = 0; ///< among the cards played
    CardAdvice better;
    int cost = 0;
    Blame blame = Blame::Unjudged;
};

/// A finished play, held against the best.
struct Review {
    int bestTricks = 0; ///< for declarer, from the start
    QList<Slip> slips;
};

/// The same play, before the card with that index.
CardPlay playBefore(const CardPlay& play, int index);

/// The moment before each card.
QList<CardProblem> problemsOfReview(const Deal& deal, const CardPlay& play);
/// Empty unless the solver has solved all those.
std::optional<Review> reviewOf(const Deal& deal, const CardPlay& play, const CardSolver& solver);

} // namespace madang::bridge
