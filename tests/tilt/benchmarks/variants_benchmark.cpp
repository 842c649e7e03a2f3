// Times the first variant that takes 3 to 6 more moves, on each 5×5 Beginner level, and a verdict on crowded maps.
#include "core/chance.h"
#include "games/tilt/model/packs.h"
#include "games/tilt/model/search/any_solution.h"
#include "games/tilt/model/search/variants.h"
#include "support/timing.h"

#include <QDeadlineTimer>

using namespace madang;
using namespace madang::test;
using namespace madang::tilt;

namespace {

void timeVariants() {
    QList<double> times;
    int inTime = 0;
    for (const Puzzle& puzzle : shippedPuzzles(Pack::Beginner)) {
        const Map& map = puzzle.level.map;
        if (map.size() != QSize(5, 5))
            continue;
        const int moves = *solve(map).length();
        const QDeadlineTimer second(1000);
        bool found = false;
        times << millisecondsOf([&] {
            findVariants(
                map, {{moves + 3, moves + 6}}, [&] { return found || second.hasExpired(); },
                [&](const Variant&) { found = true; });
        });
        inTime += found ? 1 : 0;
    }
    std::ranges::sort(times);
    std::printf(
        "A first variant within a second: %d of %d levels (budget nine in ten), median %.1f ms, slowest %.1f ms\n",
        inTime, static_cast<int>(times.size()), times[times.size() / 2], times.last());
}

Map crowdedMap(Chance& chance) {
    const int side = chance.between(10, 11);
    Map map({side, side});
    QList<Cell> cells = QList{Cell::Hole} + QList<Cell>(chance.between(12, 20), Cell::Red) +
                        QList<Cell>(chance.between(3, 10), Cell::Green) +
                        QList<Cell>(map.cellCount() * chance.between(8, 18) / 100, Cell::Wall);
    cells.resize(map.cellCount(), Cell::Empty);
    chance.shuffle(cells);
    for (int cell = 0; cell < map.cellCount(); ++cell)
        map.set(cell, cells[cell]);
    return map;
}

void timeVerdicts() {
    constexpr int maps = 100;
    constexpr std::size_t editorsBudget = 96 * mebibyte;
    for (const auto& [name, search] : {std::pair("any solution", &solveAny), std::pair("the shortest", &solve)}) {
        Chance chance(1);
        int decided = 0;
        const double time = millisecondsOf([&, decide = search] {
            for (int index = 0; index < maps; ++index)
                decided +=
                    decide(crowdedMap(chance), editorsBudget, neverCancelled).verdict == Solution::Verdict::Unknown ? 0
                                                                                                                    : 1;
        });
        std::printf("Searching for %s decides %d of %d crowded maps in %.1f s\n", name, decided, maps, time / 1000);
    }
}

} // namespace

int main() {
    timeVariants();
    timeVerdicts();
}
