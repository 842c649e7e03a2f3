#pragma once

#include "tilt/model/bits.h"
#include "tilt/model/direction.h"
#include "tilt/model/map.h"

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

    /// The pieces that are left after a tilt. `onStep(movers)` is told of each advance by one cell.
    template <class OnStep>
    Pieces<Bits> tilted(Pieces<Bits> pieces, Direction direction, OnStep onStep) const {
        const int stride = stepOf(direction).x() != 0 ? 1 : m_width;
        const bool rising = direction == Direction::Down || direction == Direction::Right;
        const auto forward = [=](Bits bits) { return rising ? bits << stride : bits >> stride; };
        const auto backward = [=](Bits bits) { return rising ? bits >> stride : bits << stride; };

        Bits red = pieces.red & ~chute(direction);
        Bits all = pieces.all() & ~chute(direction);
        while (const Bits movers = all & m_open[static_cast<int>(direction)] & ~backward(all)) {
            onStep(movers);
            red = (red & ~movers) | forward(red & movers);
            all = (all ^ movers) | forward(movers);
        }
        return {red, all ^ red};
    }

private:
    static bool isFloor(const Map& map, QPoint place) {
        return map.contains(place) && map.at(place) != Cell::Wall && map.at(place) != Cell::Hole;
    }

    int m_width;
    std::array<Bits, 4> m_open{}; ///< by direction: the cells whose neighbour is floor
    std::array<Bits, 4> m_chute{};
};

} // namespace madang::tilt
