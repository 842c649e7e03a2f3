#include "games/tilt/model/packs.h"
#include "games/tilt/model/tilt_game.h"
#include "support/games.h"
#include "support/suite.h"
#include "tilt/maps.h"

using namespace madang;
using namespace madang::test;
using namespace madang::tilt;

class TiltRulesTest : public QObject {
    Q_OBJECT

private slots:
    void tiltingRight_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<Outcome>("outcome");
        QTest::newRow("the edge stops") << "4111/5111"
                                        << "1114/5111" << Outcome::Playing;
        QTest::newRow("a wall stops") << "4121/5111"
                                      << "1421/5111" << Outcome::Playing;
        QTest::newRow("a piece stops") << "4311/5111"
                                       << "1143/5111" << Outcome::Playing;
        QTest::newRow("those behind drop too") << "4451/3111"
                                               << "1151/1113" << Outcome::Won;
        QTest::newRow("a red is left") << "4151/4111"
                                       << "1151/1114" << Outcome::Playing;
        QTest::newRow("a green drops") << "3151/4111"
                                       << "1151/1114" << Outcome::GreenFell;
        QTest::newRow("after the last red") << "3451/1111"
                                            << "1151/1111" << Outcome::GreenFellAfterLastRed;
        QTest::newRow("before the last red") << "4351/1111"
                                             << "1151/1111" << Outcome::GreenFellBeforeLastRed;
    }

    void tiltingRight() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(Outcome, outcome);
        const Position position = tilted({mapOf(before)}, Direction::Right).value().after;
        QCOMPARE(position.map.shareCode(), after);
        QCOMPARE(position.outcome, outcome);
    }

    void aTiltThatMovesNothingIsNoMove() {
        TiltGame game;
        game.play({{mapOf("41/15")}});
        QCOMPARE(choose(game, Direction::Left), Ruling::NotAllowed);
        QCOMPARE(game.moveCount(), 0);
    }

    void draftsSayWhatTheyLack() {
        QCOMPARE(flawOf(mapOf("11/13")), Flaw::NoHoleOrRed);
        QCOMPARE(flawOf(mapOf("41/11")), Flaw::NoHole);
        QCOMPARE(flawOf(mapOf("31/15")), Flaw::NoRed);
        QCOMPARE(flawOf(mapOf("45/15")), Flaw::SeveralHoles);
        QVERIFY(!flawOf(mapOf("41/15")));
    }

    void piecesAreNeverCreatedOrOverlapped() {
        Chance chance(1);
        for (int round = 0; round < 3000; ++round) {
            const Map map = randomMap(chance, 40);
            const Direction direction = chance.pick(allDirections);
            const std::optional<Tilt> made = tilted({map}, direction);
            const Map after = made ? made->after.map : map;
            QCOMPARE(after.shareCode(), tiltedByHand(map, direction).shareCode());
            const auto drops = made ? std::ranges::count_if(made->slides, &Slide::drops) : 0;
            QCOMPARE(after.count(Cell::Red) + after.count(Cell::Green) + drops,
                     map.count(Cell::Red) + map.count(Cell::Green));
        }
    }

    void undoThenRedoAndSaveThenRestoreChangeNothing() {
        Chance chance(2);
        for (int round = 0; round < 100; ++round) {
            TiltGame game;
            game.play({{randomMap(chance)}});
            for (int step = 0; step < 12; ++step) {
                if (chance.below(8) == 0)
                    game.restart();
                else
                    choose(game, chance.pick(allDirections));
            }
            const Position reached = game.position();
            int undone = 0;
            for (int wanted = chance.below(15); undone < wanted && game.undoStep() != Model::Step::Nothing; ++undone)
                game.undo();

            TiltGame restored;
            restored.prepareRestore(game.snapshot()())();
            QVERIFY(restored.position() == game.position());
            for (; undone > 0; --undone)
                restored.redo();
            QVERIFY(restored.position() == reached);
            QCOMPARE(restored.redoStep(), Model::Step::Nothing);
        }
    }

    void playGoesOnFromTheStoredPositionWhenReplayDisagrees() {
        TiltGame::Game played(Puzzle{{mapOf("411/111/115")}});
        played.play(Direction::Right);
        QJsonObject save = played.toJson();
        save["moves"] = QJsonArray{"D"};
        const auto restored = TiltGame::Game::fromJson(save);
        QCOMPARE(restored.position().map.shareCode(), "114/111/115");
        QCOMPARE(restored.moveCount(), 0);
    }

    void theClassicPackIsTheThreeKnownMaps() {
        QStringList codes;
        for (const Puzzle& puzzle : shippedPuzzles(Pack::Classic))
            codes << puzzle.level.map.shareCode();
        QCOMPARE(codes, (QStringList{"11311/41213/12151/11112/11113", "11121/31341/11121/41251/11411",
                                     "43134/12121/11511/12121/11114"}));
    }
};

MADANG_SUITE(TiltRulesTest)
#include "tilt_rules_test.moc"
