#include "games/bridge/model/play/expert_player.h"

#include "games/bridge/model/play/easy_player.h"
#include "games/bridge/model/play/likely_deals.h"
#include "games/bridge/model/play/opening_lead.h"

namespace madang::bridge {

namespace {

/// A deal takes about 80 ms to solve at the first trick, and a third as long at each later one.
int dealsToTry(const CardPlay& play) {
    constexpr std::array counts{22, 44, 80, 120};
    return counts.at(std::min(play.tricksDone(), 3));
}

} // namespace

ExpertTrial::ExpertTrial(const Sight& sight, std::uint64_t seed) : m_sight(sight) {
    if (sight.isForced())
        return;
    Chance chance(seed + sight.play.gone().bits);
    for (const Deal& deal : likelyDeals(sight, dealsToTry(sight.play), chance))
        m_problems.append({deal, sight.play});
}

Card ExpertTrial::bestCard(const CardSolver& solver) const {
    const int sign = m_sight.play.defends(m_sight.play.turn()) ? -1 : 1;
    QHash<std::uint64_t, int> totals;
    for (const CardProblem& problem : m_problems) {
        for (const CardValue& value : solver.valuesOf(problem))
            totals[value.card.alone().bits] += sign * value.tricks;
    }
    // Among equals the natural card is kindest to a partner, who cannot see all four hands as the solver does.
    const Card natural = easyCard(m_sight);
    QList<Card> cards = cardsOf(m_sight.legalCards());
    if (isAgreedLeadDue(m_sight))
        cards.removeIf(
            [&](Card card) { return card != agreedLead(m_sight.legalCards(), card.suit, m_sight.play.trumps()); });
    return std::ranges::max(
        cards, {}, [&](Card card) { return std::tuple(totals.value(card.alone().bits), card == natural, -card.rank); });
}

CardAdvice ExpertTrial::advice(const CardSolver& solver) const {
    const Card card = bestCard(solver);
    CardAdvice found{card, reasonFor(card, m_sight)};
    for (const CardProblem& problem : m_problems) {
        if (const CardValues values = solver.valuesOf(problem); !values.isEmpty()) {
            ++found.tried;
            found.worked += tricksAfter(card, values) == bestOf(values, m_sight.play).tricks ? 1 : 0;
        }
    }
    return found;
}

double ExpertTrial::lossOf(Card card, const CardSolver& solver) const {
    const CardAdvice best = advice(solver);
    int lost = 0;
    for (const CardProblem& problem : m_problems) {
        if (const CardValues values = solver.valuesOf(problem); !values.isEmpty())
            lost += tricksAfter(best.card, values) - tricksAfter(card, values);
    }
    return (m_sight.play.defends(m_sight.play.turn()) ? -lost : lost) / std::max(1.0, 1.0 * best.tried);
}

} // namespace madang::bridge
