#include "games/editor/model/inspector.h"

#include "games/tilt/model/search/any_solution.h"

namespace madang::editor {

using namespace tilt;

namespace {

/// Less than for play, because it runs after every stroke.
constexpr std::size_t liveBudget = 96 * mebibyte;

} // namespace

void Inspector::inspect(const Map& map) {
    if (m_map == map)
        return;
    m_map = map;
    m_solution.reset();
    m_idle.clear();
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

} // namespace madang::editor
