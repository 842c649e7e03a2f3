#include "games/tilt/model/packs.h"
#include "games/tilt/model/search/generator.h"
#include "games/tilt/model/search/solver.h"
#include "support/suite.h"
#include "tilt/plain_search.h"

using namespace madang;
using namespace madang::test;
using namespace madang::tilt;

namespace {

/// Crowded, and its red is walled in, so that a search goes on and on.
Map endless() {
    return mapOf(
        "42111131114/22141111111/11311211311/14111111141/11121112111/31111111113/11214121111/11111111311/13112111411/11111113111/41131111125");
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAPlainSearch() {
        Chance chance(1);
        int solved = 0;
        for (int round = 0; round < 400; ++round) {
            const Map map = randomMap(chance, round % 2 == 0 ? 3 : 4);
            const Solution solution = solve(map);
            QVERIFY2(solution.length() == plainSearch(map).moves && solution.verdict != Solution::Verdict::Unknown,
                     qPrintable(map.shareCode()));
            Position position{map};
            for (const Direction move : solution.moves)
                position = tilted(position, move).value().after;
            QCOMPARE(position.outcome == Outcome::Won, solution.length().has_value());
            solved += solution.length() ? 1 : 0;
        }
        QVERIFY(solved > 100 && solved < 400);
    }

    void pastItsBudgetOrCancelledItDoesNotKnow() {
        const Solution starved = solve(endless(), 2 * mebibyte);
        QCOMPARE(starved.verdict, Solution::Verdict::Unknown);
        QVERIFY(starved.positionsSeen > 10'000 && starved.positionsSeen * 32 < 2 * mebibyte);
        int asked = 0;
        QCOMPARE(solve(endless(), usualSolverBudget, [&] { return ++asked > 50; }).verdict, Solution::Verdict::Unknown);
        QVERIFY(asked < 55);
    }

    void idleThingsAreFound() { QCOMPARE(idleCells(mapOf("41121/11111/11511/11111/21113"), 2), (QList{20, 24})); }

    void generatedMapsKeepToTheRecipe() {
        Chance chance(1);
        for (const QSize size : {QSize(4, 4), QSize(6, 4), QSize(9, 8)}) {
            const Map map = generate({size, {8, 11}, 3, true}, chance, neverCancelled).value().map;
            const int moves = plainSearch(map).moves.value();
            QVERIFY(map.size() == size && moves >= 8 && moves <= 11);
            QVERIFY(map.count(Cell::Red) + map.count(Cell::Green) <= 3 && idleCells(map, moves).isEmpty());
        }
    }

    void thePacksAreWhatTheyClaim() {
        for (const auto& [pack, lengths] : gradedPacks) {
            QSet<int> holes;
            QCOMPARE(shippedPuzzles(pack).size(), 30);
            for (const Puzzle& puzzle : shippedPuzzles(pack)) {
                const Map& map = puzzle.level.map;
                const int moves = solve(map).length().value();
                QVERIFY2(lengths.contains(moves) && idleCells(map, moves).isEmpty(), qPrintable(nameOf(puzzle)));
                QVERIFY(map.count(Cell::Red) + map.count(Cell::Green) <= mostGradedPieces);
                if (map.size() == QSize(5, 5))
                    holes << static_cast<int>(map.shareCode().indexOf('5'));
            }
            QVERIFY(holes.size() >= 5);
        }
        QSet<QString> different;
        for (const Pack pack : shippedPacks) {
            for (const Puzzle& puzzle : shippedPuzzles(pack))
                different << puzzle.level.map.canonicalCode();
        }
        QCOMPARE(different.size(), 128);
        QVERIFY(plainSearch(shippedPuzzles(Pack::Marathon).last().level.map).moves > 287);
    }
};

MADANG_SUITE(SolverTest)
#include "solver_test.moc"
