#pragma once

#include "games/bridge/model/analysis/card_problem.h"
#include "games/bridge/model/analysis/dds_process.h"
#include <QHash>
#include <QTimer>

namespace madang::bridge {

/// Has moments of the play solved by several madang-dds at once, and remembers the answers.
class CardSolver : public QObject {
    Q_OBJECT

public:
    explicit CardSolver(const QString& program = DdsProcess::findProgram(), QObject* parent = nullptr);

    bool isAvailable() const { return m_workers.first().process->isAvailable(); }

    /// Works on these, in this order, in place of whatever was wanted before. It returns at once.
    void want(const QList<CardProblem>& problems);
    /// The same, but it waits for them all. It is not for the UI thread.
    void solve(const QList<CardProblem>& problems);

    /// Whether each is solved, or has been given up because the solver keeps dying on it.
    bool hasSettled(const QList<CardProblem>& problems) const;
    /// Empty unless it is solved.
    CardValues valuesOf(const CardProblem& problem) const { return m_settled.value(problem.line()); }

signals:
    void progressed();

private:
    struct Worker {
        DdsProcess* process;
        QByteArray line = {}; ///< of the problem that it has, or had last
        int ticks = 0;        ///< since it was last asked
    };

    bool isWanted(const QByteArray& line) const;
    void settle(const QByteArray& line, const CardValues& values);
    void handOutWork();
    void tick();

    QList<Worker> m_workers;
    QList<CardProblem> m_wanted;
    QHash<QByteArray, CardValues> m_settled;
    QHash<QByteArray, int> m_deaths;
    QTimer m_ticker;
};

} // namespace madang::bridge
