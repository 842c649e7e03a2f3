#pragma once

#include "games/bridge/model/play/expert_player.h"

namespace madang::bridge {

/// Thinks about the card that is to be played now: which the Expert would choose, or what each leads to.
class CardThinker : public QObject {
    Q_OBJECT

public:
    explicit CardThinker(const QString& solver, QObject* parent = nullptr);

    bool hasSolver() const { return m_solver.isAvailable(); }
    /// Past it the Expert goes by the deals that it has solved. Without one it solves them all.
    void setDeadline(std::chrono::milliseconds longest) { m_deadline = longest; }

    /// For a new moment of the play. When there is nothing else to do, it prepares for these later ones.
    void restart(const QList<CardProblem>& ahead = {});

    /// It does nothing if it has been asked already. The answer may be there at once, with no signal.
    void decide(const Sight& sight, std::uint64_t seed);
    const std::optional<CardAdvice>& advice() const { return m_advice; }

    void evaluate(const CardProblem& problem);
    CardValues values() const { return m_evaluated ? m_solver.valuesOf(*m_evaluated) : CardValues(); }

signals:
    void thought();

private:
    void setWork();
    void endTrial();

    CardSolver m_solver;
    std::optional<std::chrono::milliseconds> m_deadline;
    QTimer m_timeUp;
    QList<CardProblem> m_ahead;
    std::optional<ExpertTrial> m_trial;
    std::optional<CardAdvice> m_advice;
    std::optional<CardProblem> m_evaluated;
};

} // namespace madang::bridge
