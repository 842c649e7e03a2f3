#include "core/chance.h"
#include "games/tilt/model/advisor.h"
#include "games/tilt/model/packs.h"
#include "games/tilt/model/search/any_solution.h"
#include "games/tilt/model/search/variants.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::tilt;

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void variantsMeetTheWishWithTheFewestChangesAndKeepThePieces() {
        const Map map = *Map::fromShareCode(u"41121/11111/11511/11111/11111");
        QList<Variant> found;
        findVariants(map, {{5, 8}}, neverCancelled, [&](const Variant& variant) { found << variant; });
        QCOMPARE(found.size(), 3);
        QVERIFY(std::ranges::is_sorted(found, {}, [](const Variant& variant) { return variant.changedCells.size(); }));
        QVERIFY(found[0].map != found[1].map && found[1].map != found[2].map);
        for (const Variant& variant : std::as_const(found)) {
            QCOMPARE(solve(variant.map).length(), variant.moves);
            QVERIFY(variant.moves >= 5 && variant.moves <= 8);
            for (int cell = 0; cell < map.cellCount(); ++cell) {
                QCOMPARE(variant.changedCells.contains(cell), variant.map.at(cell) != map.at(cell));
                QVERIFY(!variant.changedCells.contains(cell) ||
                        (variant.map.at(cell) <= Cell::Wall && map.at(cell) <= Cell::Wall));
            }
        }
    }

    void whatWallsCannotDoPiecesMay() {
        const Map map = *Map::fromShareCode(u"45/11");
        for (const bool pieces : {false, true}) {
            bool found = false;
            findVariants(map, {{2, 2}, pieces}, neverCancelled, [&](const Variant&) { found = true; });
            QCOMPARE(found, pieces);
        }
    }

    void aWalledOffRedIsAProof() {
        const Solution solution = solveAny(*Map::fromShareCode(u"421/211/415"));
        QVERIFY(solution.verdict == Solution::Verdict::Unsolvable && solution.positionsSeen == 0);
    }

    void theGreedySearchAgreesWithTheExactOne() {
        Chance chance(3);
        int greedy = 0;
        for (int round = 0; round < 25; ++round) {
            Map map({8, 9});
            for (const Cell cell : QList<Cell>(8, Cell::Wall) + QList<Cell>(9, Cell::Red) +
                                       QList<Cell>(3, Cell::Green) + QList{Cell::Hole})
                map.set(chance.below(map.cellCount()), cell);
            const Solution some = solveAny(map, 8 * mebibyte);
            Position position{map};
            for (const Direction move : some.moves)
                position = tilted(position, move)->after;
            QCOMPARE(position.outcome == Outcome::Won, some.wins());
            QVERIFY(some.verdict != Solution::Verdict::Unsolvable || !solve(map, 8 * mebibyte).wins());
            greedy += some.isShortest ? 0 : 1;
        }
        QVERIFY(greedy > 0);
    }

    void hintsOnACrowdedMapLeadToTheWin() {
        TiltGame game;
        const Advisor advisor(game);
        game.play({{*Map::fromShareCode(
            u"1211111141/2143411111/4114211211/4314151111/4113141111/4112311211/1421111121/1411421121/4111111111/2141111241")}});
        QTRY_VERIFY_WITH_TIMEOUT(advisor.bestTilt(), 60'000);
        QVERIFY(!advisor.fromHere()->isShortest);
        for (qsizetype left = advisor.fromHere()->moves.size(); left > 0 && advisor.bestTilt(); --left)
            game.act({solversSeat, game.question(), *advisor.bestTilt()});
        QCOMPARE(game.position().outcome, Outcome::Won);
    }
};

MADANG_SUITE(VariantsTest)
#include "variants_test.moc"
