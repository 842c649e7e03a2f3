#include "games/tilt/model/search/any_solution.h"

#include "games/tilt/model/search/position_set.h"

#include <deque>

namespace madang::tilt {
namespace {

using Verdict = Solution::Verdict;

/// Enough to find the shortest solution of an ordinary map, and used up within a few milliseconds.
constexpr std::size_t firstTryBudget = mebibyte;

/// Whether some red has no way over the floor to the hole.
bool hasWalledOffRed(Map map) {
    QList<QPoint> edge;
    for (int cell = 0; cell < map.cellCount(); ++cell) {
        if (map.at(cell) == Cell::Hole)
            edge.append(map.placeOf(cell));
    }
    while (!edge.isEmpty()) {
        const QPoint from = edge.takeLast();
        map.set(from, Cell::Wall);
        for (const Direction direction : allDirections) {
            if (const QPoint next = from + stepOf(direction); map.contains(next) && map.at(next) != Cell::Wall)
                edge.append(next);
        }
    }
    return map.count(Cell::Red) > 0;
}

/// Keeps a queue of positions for each number of reds. Every other step goes to the fewest, which hurries towards a
/// win. The rest go to each number in turn, so that a hopeless corner with few reds cannot hold the search.
template <class Bits>
class GreedySearch {
public:
    explicit GreedySearch(const Map& map) : m_tray(map), m_queues(map.count(Cell::Red) + 1) {
        add({Tray<Bits>::piecesOf(map), 0});
    }

    Solution run(std::size_t budget, const Cancelled& cancelled) {
        for (std::size_t step = 0; m_waiting > 0; ++step) {
            if (step % 64 == 0) {
                const bool hasRoom = m_seen.reserve(64 * 4, budget, cancelled);
                if (!hasRoom || cancelled())
                    return {Verdict::Unknown, {}, m_seen.size()};
            }
            const std::uint32_t number = takeNext(step % 2 == 0);
            const Pieces<Bits> pieces = m_seen[number].pieces;
            if (const std::optional<Direction> winning = m_tray.winningTilt(pieces))
                return {Verdict::Solved, pathTo(number) << *winning, m_seen.size(), false};
            for (const Direction direction : allDirections) {
                if (!(pieces.green & m_tray.chute(direction)))
                    add({m_tray.tilted(pieces, direction), number * 4 + static_cast<std::uint32_t>(direction)});
            }
        }
        return {Verdict::Unsolvable, {}, m_seen.size()};
    }

private:
    using Seen = PositionSet<Bits>;

    /// An entry's note is its parent's number times four, plus the direction that led from there.
    void add(const typename Seen::Entry& entry) {
        const std::uint32_t fresh = m_seen.size();
        const std::uint32_t number = m_seen.insert(entry, Seen::hashOf(entry.pieces));
        if (number == fresh) {
            m_queues[countOf(entry.pieces.red)].push_back(fresh);
            ++m_waiting;
        }
    }

    std::uint32_t takeNext(bool fewestReds) {
        std::size_t reds = fewestReds ? 0 : (m_turn + 1) % m_queues.size();
        while (m_queues[reds].empty())
            reds = (reds + 1) % m_queues.size();
        m_turn = fewestReds ? m_turn : reds;
        const std::uint32_t number = m_queues[reds].front();
        m_queues[reds].pop_front();
        --m_waiting;
        return number;
    }

    QList<Direction> pathTo(std::uint32_t number) const {
        QList<Direction> path;
        for (; number > 0; number = m_seen[number].note / 4)
            path.prepend(static_cast<Direction>(m_seen[number].note % 4));
        return path;
    }

    Tray<Bits> m_tray;
    Seen m_seen;
    std::vector<std::deque<std::uint32_t>> m_queues;
    std::size_t m_waiting = 0;
    std::size_t m_turn = 0;
};

} // namespace

Solution solveAny(const Map& map, std::size_t budgetBytes, const Cancelled& cancelled) {
    if (hasWalledOffRed(map))
        return {Verdict::Unsolvable};
    if (Solution quick = solve(map, std::min(budgetBytes, firstTryBudget), cancelled);
        quick.verdict != Verdict::Unknown)
        return quick;
    const std::size_t budget = budgetBytes / 8 * 7; // the rest is for the queues
    try {
        return map.cellCount() <= 64 ? GreedySearch<Bits64>(map).run(budget, cancelled)
                                     : GreedySearch<Bits128>(map).run(budget, cancelled);
    } catch (const std::bad_alloc&) {
        return {};
    }
}

Solution solveWell(const Map& map, std::size_t budgetBytes, const Cancelled& cancelled) {
    const Solution some = solveAny(map, budgetBytes, cancelled);
    const Solution shortest = some.isShortest ? some : solve(map, budgetBytes, cancelled);
    return shortest.wins() ? shortest : some;
}

} // namespace madang::tilt
