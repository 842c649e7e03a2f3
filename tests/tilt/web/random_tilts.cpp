// Prints what the engine makes of random tilts, for the web page's copy of the rule to be held against.
// A line is: the map, the direction, the map afterwards, and playing, won or lost.

#include "games/tilt/model/rules.h"

#include <QTextStream>

using namespace madang;
using namespace madang::tilt;

int main() {
    QTextStream out(stdout);
    Chance chance(1);
    for (int count = 0; count < 10'000; ++count) {
        const int width = chance.between(Map::shortestSide, Map::longestSide);
        Map map({width, chance.between(Map::shortestSide, Map::longestSide)});
        for (int things = chance.below(map.cellCount()); things > 0; --things) {
            const Cell thing = chance.pick(std::array{Cell::Wall, Cell::Green, Cell::Red, Cell::Red});
            map.set(chance.below(map.cellCount()), thing);
        }
        const int hole = chance.below(map.cellCount());
        map.set(hole, Cell::Hole);
        map.set((hole + chance.between(1, map.cellCount() - 1)) % map.cellCount(), Cell::Red);
        const auto direction = static_cast<Direction>(chance.below(4));
        const std::optional<Tilt> tilt = tilted({map}, direction);
        const Position after = tilt ? tilt->after : Position{map};
        out << map.shareCode() << ' ' << directionLetters[direction] << ' ' << after.map.shareCode() << ' '
            << (after.outcome == Outcome::Playing ? "playing"
                : after.outcome == Outcome::Won   ? "won"
                                                  : "lost")
            << '\n';
    }
}
