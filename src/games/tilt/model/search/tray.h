#pragma once

#include "games/tilt/model/maps/direction.h"
#include "games/tilt/model/maps/map.h"
#include "games/tilt/model/search/bits.h"

namespace madang::tilt {

/// Where the pieces are, a bit for each cell.
template <class Bits>
struct Pieces {
    Bits red{};
    Bits green{};

    Bits all() const { return red | green; }
    bool operator==(const Pieces&) const = default;
};

/// The fixed part of a map, and the rule of a tilt. This is the only copy of that rule: it moves all rows at once.
template <class Bits>
class Tray {
public:
    /// The map must have one hole, and no more cells than Bits has bits.
    explicit Tray(const Map& map) : m_width(map.width()) {
        for (int cell = 0; cell < map.cellCount(); ++cell) {
            const QPoint place = map.placeOf(cell);
            for (const Direction direction : allDirections) {
                const QPoint step = stepOf(direction);
                if (isFloor(map, place + step))
                    insert(m_open[static_cast<int>(direction)], cell);
                if (map.at(cell) != Cell::Hole)
                    continue;
                for (QPoint behind = place - step; isFloor(map, behind); behind -= step)
                    insert(m_chute[static_cast<int>(direction)], map.indexOf(behind));
            }
        }
    }

    static Pieces<Bits> piecesOf(const Map& map) {
        Pieces<Bits> pieces;
        for (int cell = 0; cell < map.cellCount(); ++cell) {
            if (isPiece(map.at(cell)))
                insert(map.at(cell) == Cell::Red ? pieces.red : pieces.green, cell);
        }
        return pieces;
    }

    /// The cells with a clear run to the hole. Whatever stands on them drops, since those ahead drop first.
    Bits chute(Direction direction) const { return m_chute[static_cast<int>(direction)]; }

    /// The tilt that wins at once, if there is one.
    std::optional<Direction> winningTilt(const Pieces<Bits>& pieces) const {
        if (pieces.red & ~(m_chute[0] | m_chute[1] | m_chute[2] | m_chute[3]))
            return std::nullopt;
        const auto wins = [&](Direction direction) {
            return !(pieces.red & ~chute(direction)) && !(pieces.green & chute(direction));
        };
        const auto found = std::ranges::find_if(allDirections, wins);
        return found == allDirections.end() ? std::nullopt : std::optional(*found);
    }

    /// The pieces that are left after a tilt. `onStep(movers)` is told of each advance by one cell.
    template <class OnStep>
    Pieces<Bits> tilted(const Pieces<Bits>& pieces, Direction direction, OnStep onStep) const {
        switch (direction) {
        case Direction::Up: return slide<Direction::Up>(pieces, onStep);
        case Direction::Down: return slide<Direction::Down>(pieces, onStep);
        case Direction::Left: return slide<Direction::Left>(pieces, onStep);
        case Direction::Right: break;
        }
        return slide<Direction::Right>(pieces, onStep);
    }

    Pieces<Bits> tilted(const Pieces<Bits>& pieces, Direction direction) const {
        return tilted(pieces, direction, [](Bits) {});
    }

private:
    /// The direction is a template argument, so that the inner loop does not test it at every step.
    template <Direction Way, class OnStep>
    Pieces<Bits> slide(const Pieces<Bits>& pieces, OnStep onStep) const {
        constexpr bool rising = Way == Direction::Down || Way == Direction::Right;
        const int stride = isSideways(Way) ? 1 : m_width;
        const auto forward = [=](Bits bits) { return rising ? bits << stride : bits >> stride; };
        const auto backward = [=](Bits bits) { return rising ? bits >> stride : bits << stride; };

        Bits red = pieces.red & ~chute(Way);
        Bits all = pieces.all() & ~chute(Way);
        while (const Bits movers = all & m_open[static_cast<int>(Way)] & ~backward(all)) {
            onStep(movers);
            red = (red & ~movers) | forward(red & movers);
            all = (all ^ movers) | forward(movers);
        }
        return {red, all ^ red};
    }

    static bool isFloor(const Map& map, QPoint place) {
        return map.contains(place) && map.at(place) != Cell::Wall && map.at(place) != Cell::Hole;
    }

    int m_width;
    std::array<Bits, 4> m_open{}; ///< by direction: the cells whose neighbour is floor
    std::array<Bits, 4> m_chute{};
};

} // namespace madang::tilt
