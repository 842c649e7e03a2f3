#include "games/tilt/model/search/farthest.h"

#include "games/tilt/model/search/position_set.h"

namespace madang::tilt {
namespace {

/// Every position that play can reach, and the moves that lead to each.
template <class Bits>
class Graph {
public:
    int size() const { return static_cast<int>(m_seen.size()); }

    /// False if there are too many.
    bool explore(const Map& map, int mostPositions) {
        const Tray<Bits> tray(map);
        const Cancelled never = neverCancelled;
        add(Tray<Bits>::piecesOf(map));
        for (std::uint32_t from = 0; from < m_seen.size(); ++from) {
            if (size() > mostPositions)
                return false;
            const bool hasRoom = m_seen.reserve(4, SIZE_MAX, never);
            if (!hasRoom)
                return false;
            const Pieces<Bits> pieces = m_seen[from].pieces;
            for (const Direction direction : allDirections) {
                if (pieces.green & tray.chute(direction))
                    continue;
                if (const Pieces<Bits> after = tray.tilted(pieces, direction); !after.red) {
                    m_lastMoves.push_back(from);
                } else if (after != pieces) {
                    const std::uint32_t to = add(after);
                    m_ways.push_back({from, m_firstWayIn[to]});
                    m_firstWayIn[to] = static_cast<int>(m_ways.size()) - 1;
                }
            }
        }
        return true;
    }

    /// Searches backwards from the wins.
    std::optional<std::pair<Pieces<Bits>, int>> farthest(int mostMoves) const {
        std::vector<int> distances(m_seen.size());
        std::vector<std::uint32_t> queue;
        const auto reach = [&](std::uint32_t position, int distance) {
            if (distances[position] == 0 && distance <= mostMoves) {
                distances[position] = distance;
                queue.push_back(position);
            }
        };
        for (const std::uint32_t position : m_lastMoves)
            reach(position, 1);
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (int way = m_firstWayIn[queue[next]]; way >= 0; way = m_ways[way].nextWayIn)
                reach(m_ways[way].from, distances[queue[next]] + 1);
        }
        if (queue.empty())
            return std::nullopt;
        return std::pair(m_seen[queue.back()].pieces, distances[queue.back()]);
    }

private:
    struct Way {
        std::uint32_t from;
        int nextWayIn; ///< to the same position, or -1
    };

    std::uint32_t add(const Pieces<Bits>& pieces) {
        const std::uint32_t number = m_seen.insert({pieces, 0}, PositionSet<Bits>::hashOf(pieces));
        if (number == m_firstWayIn.size())
            m_firstWayIn.push_back(-1);
        return number;
    }

    PositionSet<Bits> m_seen;
    std::vector<Way> m_ways;
    std::vector<int> m_firstWayIn;
    std::vector<std::uint32_t> m_lastMoves; ///< the positions that one tilt wins
};

template <class Bits>
std::optional<Rated> restart(const Map& map, int mostMoves, int mostPositions) {
    Graph<Bits> graph;
    const bool explored = graph.explore(map, mostPositions);
    const auto found = explored ? graph.farthest(mostMoves) : std::nullopt;
    if (!found)
        return std::nullopt;
    Rated rated{map.withoutPieces(), found->second, graph.size()};
    for (int cell = 0; cell < map.cellCount(); ++cell) {
        if (has(found->first.all(), cell))
            rated.map.set(cell, has(found->first.red, cell) ? Cell::Red : Cell::Green);
    }
    return rated;
}

} // namespace

std::optional<Rated> restartedFarthest(const Map& map, int mostMoves, int mostPositions) {
    return (map.cellCount() <= 64 ? restart<Bits64> : restart<Bits128>)(map, mostMoves, mostPositions);
}

} // namespace madang::tilt
