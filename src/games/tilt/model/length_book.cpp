#include "games/tilt/model/length_book.h"

#include "games/tilt/model/search/any_solution.h"

namespace madang::tilt {
namespace {

constexpr std::size_t lengthBudget = 32 * mebibyte;
constexpr qsizetype lengthsKept = 20'000;

/// More than a screenful. Older questions were about thumbnails that have been scrolled away.
constexpr qsizetype questionsKept = 200;

} // namespace

std::optional<Solution> LengthBook::lookUp(const Map& map) {
    if (const auto found = m_known.constFind(map.shareCode()); found != m_known.cend())
        return *found;
    if (!m_asked.contains(map))
        m_asked.append(map);
    if (m_asked.size() > questionsKept)
        m_asked.removeFirst();
    if (!m_solving.isRunning())
        solveNext();
    return std::nullopt;
}

void LengthBook::solveNext() {
    if (m_asked.isEmpty())
        return;
    const Map map = m_asked.first();
    m_solving.start([map](const Job::Context& job) { return solveWell(map, lengthBudget, job.cancelled); },
                    [this, map](const Solution& solution) {
                        if (m_known.size() > lengthsKept)
                            m_known.clear();
                        m_known[map.shareCode()] = solution;
                        m_asked.removeOne(map);
                        solveNext();
                        emit learned();
                    });
}

} // namespace madang::tilt
