#include "games/bridge/model/coach/reviewer.h"

#include "games/bridge/model/play/easy_player.h"

namespace madang::bridge {

namespace {

/// In tricks on average. A smaller difference could be the luck of the deals that were tried.
constexpr double leastLossOfMistake = 0.2;

} // namespace

Reviewer::Reviewer(const QString& solver, QObject* parent) : QObject(parent), m_solver(solver) {
    connect(&m_solver, &CardSolver::progressed, this, &Reviewer::goOn);
}

void Reviewer::begin(const Deal& deal, const CardPlay& play, const QMap<int, Sight>& sights, std::uint64_t seed) {
    if (m_play == play && m_deal == deal && m_sights.keys() == sights.keys())
        return;
    stop();
    m_deal = deal;
    m_play = play;
    m_sights = sights;
    m_seed = seed;
    m_awaited = problemsOfReview(deal, play);
    m_solver.want(m_awaited);
    goOn();
}

void Reviewer::stop() {
    m_play.reset();
    m_draft.reset();
    m_review.reset();
    m_line.reset();
    m_trials.clear();
    m_awaited.clear();
    m_solver.want({});
}

void Reviewer::goOn() {
    if (m_line)
        return extendLine();
    if (!m_play || m_review || !m_solver.hasSettled(m_awaited))
        return;
    if (m_draft)
        return judge();
    m_draft = reviewOf(m_deal, *m_play, m_solver);
    if (!m_draft)
        return;
    for (const Slip& slip : std::as_const(m_draft->slips)) {
        if (m_sights.contains(slip.index))
            m_awaited += m_trials.try_emplace(slip.index, m_sights[slip.index], m_seed).first->second.problems();
    }
    m_solver.want(m_awaited);
    goOn();
}

void Reviewer::judge() {
    m_review = m_draft;
    for (Slip& slip : m_review->slips) {
        if (!m_trials.contains(slip.index))
            continue;
        const ExpertTrial& trial = m_trials.at(slip.index);
        const Card played = m_play->all()[slip.index].card;
        const CardAdvice advice = trial.advice(m_solver);
        const CardValues values = m_solver.valuesOf({m_deal, playBefore(*m_play, slip.index)});
        const int sign = m_play->defends(m_play->all()[slip.index].seat) ? -1 : 1;
        const int gain = sign * (tricksAfter(advice.card, values) - tricksAfter(played, values));
        if (gain > 0 && trial.lossOf(played, m_solver) >= leastLossOfMistake)
            slip = {slip.index, advice, gain, Slip::Blame::Mistake};
        else
            slip.blame = Slip::Blame::Guess;
    }
    emit reviewed();
}

void Reviewer::findLine(const Slip& slip) {
    m_lineFrom = slip.index;
    m_line = playBefore(*m_play, slip.index);
    m_line->add(slip.better.card);
    extendLine();
}

void Reviewer::extendLine() {
    while (!m_line->isOver()) {
        const CardProblem problem(m_deal, *m_line);
        if (!m_solver.hasSettled({problem}))
            return m_solver.want({problem});
        const CardValues values = m_solver.valuesOf(problem);
        const Card natural =
            easyCard({*m_line, {{m_deal[Seat::North], m_deal[Seat::East], m_deal[Seat::South], m_deal[Seat::West]}}});
        const bool willDo = values.isEmpty() || tricksAfter(natural, values) == bestOf(values, *m_line).tricks;
        m_line->add(willDo ? natural : bestOf(values, *m_line).card);
    }
    emit lineFound(*std::exchange(m_line, std::nullopt), m_lineFrom);
}

} // namespace madang::bridge
