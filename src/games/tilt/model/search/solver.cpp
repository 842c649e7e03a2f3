#include "games/tilt/model/search/solver.h"

#include "games/tilt/model/search/position_set.h"

#include <span>

namespace madang::tilt {
namespace {

using Verdict = Solution::Verdict;

/// Positions are expanded this many at a time, so that the table's memory has arrived before it is needed.
constexpr std::uint32_t batchSize = 32;

/// How a position was first reached, in one word.
struct Arrival {
    std::uint32_t parent;
    Direction direction;
    bool dropped;

    std::uint32_t packed() const {
        return parent << 3 | static_cast<std::uint32_t>(direction) << 1 | (dropped ? 1 : 0);
    }
    static Arrival unpacked(std::uint32_t word) {
        return {word >> 3, static_cast<Direction>(word >> 1 & 3), (word & 1) != 0};
    }

    /// Tilting the same way again moves nothing. Tilting straight back gives a position that the search has already
    /// reached from the parent, unless a piece dropped in between.
    bool makesPointless(Direction next) const {
        return next == direction || (!dropped && isSideways(next) == isSideways(direction));
    }
};

template <class Bits>
class Search {
public:
    explicit Search(const Map& map) : m_tray(map) {
        const Pieces<Bits> start = Tray<Bits>::piecesOf(map);
        m_seen.insert({start, 0}, Seen::hashOf(start));
    }

    Solution run(std::size_t budget, const Cancelled& cancelled) {
        if (const std::optional<Direction> winning = m_tray.winningTilt(m_seen[0].pieces))
            return {Verdict::Solved, {*winning}, 1};
        for (std::uint32_t next = 0; next < m_seen.size();) {
            const bool hasRoom = m_seen.reserve(batchSize * 4, budget, cancelled);
            if (!hasRoom || cancelled())
                return {Verdict::Unknown, {}, m_seen.size()};
            m_waiting = 0;
            for (const std::uint32_t end = std::min(m_seen.size(), next + batchSize); next < end; ++next)
                expand(next);
            for (const Candidate& candidate : std::span(m_batch).first(m_waiting)) {
                const std::uint32_t number = m_seen.insert(candidate.entry, candidate.hash);
                // Checking for a win as each position is found spares the search its last layer, which is the largest.
                if (const std::optional<Direction> winning = m_tray.winningTilt(candidate.entry.pieces))
                    return {Verdict::Solved, pathTo(number) << *winning, m_seen.size()};
            }
        }
        return {Verdict::Unsolvable, {}, m_seen.size()};
    }

private:
    using Seen = PositionSet<Bits>;

    struct Candidate {
        typename Seen::Entry entry;
        std::uint32_t hash;
    };

    /// Adds what follows a position to the batch.
    void expand(std::uint32_t number) {
        const typename Seen::Entry from = m_seen[number];
        const Arrival arrival = Arrival::unpacked(from.note);
        for (const Direction direction : allDirections) {
            const Bits chute = m_tray.chute(direction);
            if ((number > 0 && arrival.makesPointless(direction)) || from.pieces.green & chute)
                continue;

            const Pieces<Bits> after = m_tray.tilted(from.pieces, direction);
            const std::uint32_t hash = Seen::hashOf(after);
            m_seen.prefetch(hash);
            m_batch[m_waiting++] = {{after, Arrival{number, direction, bool(from.pieces.red & chute)}.packed()}, hash};
        }
    }

    QList<Direction> pathTo(std::uint32_t number) const {
        QList<Direction> path;
        while (number > 0) {
            const Arrival arrival = Arrival::unpacked(m_seen[number].note);
            path.prepend(arrival.direction);
            number = arrival.parent;
        }
        return path;
    }

    Tray<Bits> m_tray;
    Seen m_seen;
    std::array<Candidate, std::size_t{batchSize} * 4> m_batch{};
    std::size_t m_waiting = 0;
};

} // namespace

Solution solve(const Map& map, std::size_t budgetBytes, const Cancelled& cancelled) {
    try {
        return map.cellCount() <= 64 ? Search<Bits64>(map).run(budgetBytes, cancelled)
                                     : Search<Bits128>(map).run(budgetBytes, cancelled);
    } catch (const std::bad_alloc&) {
        return {}; // the machine has less to spare than the budget
    }
}

QList<int> idleCells(const Map& map, int shortest, std::size_t budgetBytes, const Cancelled& cancelled) {
    QList<int> idle;
    for (int cell = 0; cell < map.cellCount(); ++cell) {
        Map without = map;
        without.set(cell, Cell::Empty);
        if (without != map && !flawOf(without) && solve(without, budgetBytes, cancelled).length() == shortest)
            idle.append(cell);
    }
    return idle;
}

} // namespace madang::tilt
