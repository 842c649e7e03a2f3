#include "games/tilt/model/search/generator.h"

#include "games/tilt/model/search/solver.h"

#include <climits>

namespace madang::tilt {
namespace {

constexpr int widestStart = 20'000;

int piecesOn(const Map& map) {
    return map.count(Cell::Red) + map.count(Cell::Green);
}

Map scattered(const Recipe& recipe, Chance& chance) {
    Map map(recipe.size);
    const auto scatter = [&](Cell cell, int count) {
        for (; count > 0; --count)
            map.set(chance.below(map.cellCount()), cell);
    };
    scatter(Cell::Wall, chance.between(map.cellCount() / 10, map.cellCount() / 4));
    scatter(Cell::Green, chance.between(0, 3));
    scatter(Cell::Red, chance.between(1, 3));
    scatter(Cell::Hole, 1);
    return map;
}

Map edited(Map map, Chance& chance) {
    constexpr std::array paints{Cell::Empty, Cell::Empty, Cell::Wall, Cell::Green, Cell::Green, Cell::Red};
    for (int edits = chance.between(1, 2); edits > 0; --edits) {
        const int cell = chance.below(map.cellCount());
        const Cell old = map.at(cell);
        bool swaps = true; // the hole can only move
        if (old != Cell::Hole)
            swaps = chance.below(3) == 0;
        if (swaps) {
            const int other = chance.below(map.cellCount());
            map.set(cell, map.at(other));
            map.set(other, old);
        } else {
            map.set(cell, chance.pick(paints));
        }
    }
    return map;
}

/// Climbs from one map until it has `goal` moves, or has gone `patience` edits without a longer one.
Rated climb(Rated now, int goal, int mostMoves, int mostPieces, int patience, Chance& chance,
            const Cancelled& cancelled, const OnLonger& onLonger) {
    Rated best = now;
    for (int fruitless = 0; best.moves < goal && fruitless < patience && !cancelled(); ++fruitless) {
        const Map map = edited(now.map, chance);
        // Long maps are narrow ones. Giving up early on wide ones lets many more be tried.
        const int widest = now.moves == 0 ? widestStart : std::max(now.positions, 20 * (now.moves + 10));
        const auto next = map == now.map || flawOf(map) || piecesOn(map) > mostPieces
                              ? std::nullopt
                              : restartedFarthest(map, mostMoves, widest);
        // A step down now and then is the way off a lesser peak.
        const double slack = chance.below(4) == 0 ? 0.75 : 1;
        if (!next || next->moves < now.moves * slack)
            continue;
        now = *next;
        if (now.moves > best.moves) {
            best = now;
            fruitless = 0;
            onLonger(best);
        }
    }
    return best;
}

OnLonger onlyRecords(int toBeat, const OnLonger& onLonger) {
    return [record = toBeat, onLonger](const Rated& found) mutable {
        if (found.moves > record && onLonger) {
            record = found.moves;
            onLonger(found);
        }
    };
}

Rated trimmed(Rated rated, Chance& chance, const Cancelled& cancelled) {
    // One at a time, since two that are each idle may not both be.
    for (;;) {
        const QList<int> idle = idleCells(rated.map, rated.moves, usualSolverBudget, cancelled);
        if (idle.isEmpty())
            return rated;
        rated.map.set(chance.pick(idle), Cell::Empty);
    }
}

} // namespace

std::optional<Rated> generate(const Recipe& recipe, Chance& chance, const Cancelled& cancelled,
                              const OnLonger& onLonger) {
    const OnLonger report = onlyRecords(0, onLonger);
    // Aims anywhere in the range that is within easy reach, so that its low end is not all there is.
    const int goal = chance.between(recipe.moves.low, std::clamp(40, recipe.moves.low, recipe.moves.high));
    const int patience = 200 + 20 * std::min(goal, 200);
    while (!cancelled()) {
        Rated found = climb({scattered(recipe, chance)}, goal, std::min(recipe.moves.high, goal + goal / 2),
                            recipe.mostPieces, patience, chance, cancelled, report);
        if (found.moves < recipe.moves.low)
            continue;
        if (recipe.lean)
            found = trimmed(found, chance, cancelled);
        if (!cancelled())
            return found;
    }
    return std::nullopt;
}

void makeHarder(const Rated& start, Chance& chance, const Cancelled& cancelled, const OnLonger& onLonger) {
    constexpr int patience = 6000;
    const OnLonger report = onlyRecords(start.moves, onLonger);
    while (!cancelled())
        climb({start.map}, INT_MAX, INT_MAX, Map::mostCells, patience, chance, cancelled, report);
}

} // namespace madang::tilt
