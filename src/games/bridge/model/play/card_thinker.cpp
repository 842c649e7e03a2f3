#include "games/bridge/model/play/card_thinker.h"

namespace madang::bridge {

CardThinker::CardThinker(const QString& solver, QObject* parent) : QObject(parent), m_solver(solver) {
    m_timeUp.setSingleShot(true);
    connect(&m_timeUp, &QTimer::timeout, this, &CardThinker::endTrial);
    connect(&m_solver, &CardSolver::progressed, this, [this] {
        if (m_trial && !m_advice && m_solver.hasSettled(m_trial->problems()))
            endTrial();
        else if (m_evaluated)
            emit thought();
    });
}

void CardThinker::restart(const QList<CardProblem>& ahead) {
    m_trial.reset();
    m_advice.reset();
    m_evaluated.reset();
    m_timeUp.stop();
    m_ahead = ahead;
    setWork();
}

void CardThinker::decide(const Sight& sight, std::uint64_t seed) {
    if (m_trial)
        return;
    m_trial.emplace(sight, seed);
    if (m_solver.hasSettled(m_trial->problems()))
        m_advice = m_trial->advice(m_solver);
    else if (m_deadline)
        m_timeUp.start(*m_deadline);
    setWork();
}

void CardThinker::evaluate(const CardProblem& problem) {
    m_evaluated = problem;
    setWork();
}

void CardThinker::setWork() {
    QList<CardProblem> work = m_trial && !m_advice ? m_trial->problems() : m_ahead;
    if (m_evaluated)
        work.prepend(*m_evaluated);
    m_solver.want(work);
}

void CardThinker::endTrial() {
    m_timeUp.stop();
    m_advice = m_trial->advice(m_solver);
    setWork();
    emit thought();
}

} // namespace madang::bridge
