#pragma once

#include "games/bridge/model/analysis/card_solver.h"
#include "games/bridge/model/coach/card_reasons.h"
#include "games/bridge/model/play/sight.h"

namespace madang::bridge {

/// The Expert's thinking about one card: deals that fit what its seat knows, and the card that does best over them.
/// The sight and the seed alone fix the deals.
class ExpertTrial {
public:
    ExpertTrial(const Sight& sight, std::uint64_t seed);

    /// None for a forced card.
    const QList<CardProblem>& problems() const { return m_problems; }
    /// Judged by those that the solver has solved. With none, it is Easy's card.
    Card bestCard(const CardSolver& solver) const;

    /// That card with its reason.
    CardAdvice advice(const CardSolver& solver) const;
    /// By how many tricks that card does better than this one on average.
    double lossOf(Card card, const CardSolver& solver) const;

private:
    Sight m_sight;
    QList<CardProblem> m_problems;
};

} // namespace madang::bridge
