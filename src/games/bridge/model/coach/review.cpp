#include "games/bridge/model/coach/review.h"

namespace madang::bridge {

namespace {

CardPlay startOf(const CardPlay& play) {
    return CardPlay(Contract{1, play.trumps(), play.declarer()});
}

} // namespace

CardPlay playBefore(const CardPlay& play, int index) {
    CardPlay before = startOf(play);
    for (const PlayedCard& played : play.all().first(index))
        before.add(played.card);
    return before;
}

QList<CardProblem> problemsOfReview(const Deal& deal, const CardPlay& play) {
    QList<CardProblem> problems;
    CardPlay before = startOf(play);
    for (const PlayedCard& played : play.all()) {
        problems.append({deal, before});
        before.add(played.card);
    }
    return problems;
}

std::optional<Review> reviewOf(const Deal& deal, const CardPlay& play, const CardSolver& solver) {
    Review review;
    CardPlay before = startOf(play);
    for (const PlayedCard& played : play.all()) {
        const CardValues values = solver.valuesOf({deal, before});
        if (values.isEmpty())
            return std::nullopt;
        const CardValue best = bestOf(values, before);
        if (before.count() == 0)
            review.bestTricks = best.tricks;
        if (const int cost = std::abs(best.tricks - tricksAfter(played.card, values)); cost > 0)
            review.slips.append({before.count(), {best.card}, cost});
        before.add(played.card);
    }
    return before.count() > 0 ? std::optional(review) : std::nullopt;
}

} // namespace madang::bridge
