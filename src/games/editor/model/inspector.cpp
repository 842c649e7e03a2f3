#include "games/editor/model/inspector.h"

#include "games/tilt/model/search/any_solution.h"

namespace madang::editor {

using namespace tilt;

namespace {

/// Less than for play, because it runs after every stroke.
constexpr std::size_t liveBudget = 96 * mebibyte;
constexpr int tickMs = 200;

} // namespace

Inspector::Inspector(const Chance& chance, QObject* parent) : QObject(parent), m_chance(chance) {
    m_clock.setInterval(tickMs);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        ++m_ticks;
        if (m_ticks >= searchTicks)
            stopSearch();
        emit learned();
    });
}

void Inspector::inspect(const Map& map) {
    if (m_map == map)
        return;
    m_map = map;
    m_solution.reset();
    m_idle.clear();
    m_hardest.reset();
    m_search.cancel();
    m_clock.stop();
    if (flawOf(map))
        return m_inspection.cancel();
    m_inspection.start(
        [this, map](const Job::Context& job) {
            const auto tell = [&](const Solution& solution) {
                job.post([this, solution] {
                    m_solution = solution;
                    emit learned();
                });
            };
            Solution found = solveAny(map, liveBudget, job.cancelled);
            tell(found);
            if (!found.isShortest)
                found = solve(map, liveBudget, job.cancelled);
            if (found.length())
                tell(found);
            return found.length() ? tilt::idleCells(map, *found.length(), liveBudget, job.cancelled) : QList<int>();
        },
        [this](const QList<int>& idle) {
            m_idle = idle;
            emit learned();
        });
}

void Inspector::startSearch() {
    const Rated start{*m_map, m_solution->length().value_or(0)};
    m_ticks = 0;
    m_clock.start();
    m_search.start(
        [this, start, seed = m_chance.bits()](const Job::Context& job) {
            Chance chance(seed);
            makeHarder(start, chance, job.cancelled, [&](const Rated& found) {
                job.post([this, found] {
                    m_hardest = found;
                    emit learned();
                });
            });
            return true;
        },
        [](bool) {});
    emit learned();
}

void Inspector::stopSearch() {
    m_search.cancel();
    m_clock.stop();
    emit searchEnded(std::exchange(m_hardest, std::nullopt));
}

} // namespace madang::editor
