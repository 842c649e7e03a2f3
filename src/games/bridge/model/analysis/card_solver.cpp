#include "games/bridge/model/analysis/card_solver.h"

#include <QEventLoop>
#include <QThread>

namespace madang::bridge {

namespace {

constexpr int mostWorkers = 4;
constexpr int triesEach = 3;
constexpr int tickMs = 150;
/// An unwanted problem is worth finishing for about as long as a new child takes to start.
constexpr int ticksForUnwanted = 2;
/// An idle child holds some 100 MB.
constexpr int ticksOfRest = 200;
constexpr qsizetype mostRemembered = 5000;

} // namespace

CardSolver::CardSolver(const QString& program, QObject* parent) : QObject(parent) {
    for (int index = 0; index < std::clamp(QThread::idealThreadCount(), 2, mostWorkers); ++index) {
        auto* process = new DdsProcess(program, {"cards"}, this);
        m_workers.append({process});
        connect(process, &DdsProcess::answered, this, [this, index](const QByteArray& answer) {
            settle(m_workers[index].line, cardValuesIn(QString::fromLatin1(answer)));
        });
        connect(process, &DdsProcess::died, this, [this, index] {
            const QByteArray line = m_workers[index].line;
            ++m_deaths[line];
            if (m_deaths[line] >= triesEach)
                settle(line, {});
            else
                handOutWork();
        });
    }
    m_ticker.setInterval(tickMs);
    connect(&m_ticker, &QTimer::timeout, this, &CardSolver::tick);
}

void CardSolver::want(const QList<CardProblem>& problems) {
    m_wanted = problems;
    if (m_settled.size() > mostRemembered) {
        m_settled.removeIf([this](const auto& entry) { return !isWanted(entry.key()); });
        m_deaths.clear();
    }
    handOutWork();
}

void CardSolver::solve(const QList<CardProblem>& problems) {
    QEventLoop waiting;
    connect(this, &CardSolver::progressed, &waiting, &QEventLoop::quit);
    want(problems);
    while (!hasSettled(problems))
        waiting.exec();
}

bool CardSolver::hasSettled(const QList<CardProblem>& problems) const {
    return !isAvailable() ||
           std::ranges::all_of(problems, [this](const CardProblem& each) { return m_settled.contains(each.line()); });
}

bool CardSolver::isWanted(const QByteArray& line) const {
    return std::ranges::find(m_wanted, line, &CardProblem::line) != m_wanted.end();
}

void CardSolver::settle(const QByteArray& line, const CardValues& values) {
    m_settled.insert(line, values);
    handOutWork();
    emit progressed();
}

void CardSolver::handOutWork() {
    for (const CardProblem& problem : std::as_const(m_wanted)) {
        const auto hasIt = [&](const Worker& worker) {
            return worker.process->isBusy() && worker.line == problem.line();
        };
        if (hasSettled({problem}) || std::ranges::any_of(m_workers, hasIt))
            continue;
        const auto free =
            std::ranges::find_if(m_workers, [](const Worker& worker) { return !worker.process->isBusy(); });
        if (free == m_workers.end())
            return;
        *free = {free->process, problem.line()};
        free->process->ask(problem.line());
        if (!m_ticker.isActive())
            m_ticker.start();
    }
}

void CardSolver::tick() {
    bool allRest = true;
    for (Worker& worker : m_workers) {
        ++worker.ticks;
        const bool busy = worker.process->isBusy();
        if (busy ? worker.ticks > ticksForUnwanted && !isWanted(worker.line) : worker.ticks > ticksOfRest)
            worker.process->stop();
        allRest = allRest && !busy && worker.ticks > ticksOfRest;
    }
    if (allRest)
        m_ticker.stop();
    handOutWork();
}

} // namespace madang::bridge
