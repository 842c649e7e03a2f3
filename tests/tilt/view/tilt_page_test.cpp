#include "games/tilt/model/maps/map_file.h"
#include "games/tilt/model/packs.h"
#include "games/tilt/model/search/solver.h"
#include "games/tilt/model/tilt_game.h"
#include "games/tilt/view/levels/level_list.h"
#include "games/tilt/view/panel/star_goals.h"
#include "games/tilt/view/tilt_board.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "widgets/page/playback.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>

using namespace madang;
using namespace madang::test;
using namespace madang::tilt;

namespace {

QString shownMap(const WindowDriver& app) {
    return app.find<TiltBoard>().position().map.shareCode();
}

StarGoals::Figures figures(const WindowDriver& app) {
    return app.find<StarGoals>().figures();
}

/// Tilt, at the first Classic level.
struct ClassicDriver : WindowDriver {
    explicit ClassicDriver(Motion motion = Motion::Off) : WindowDriver("tilt", motion) {
        model<TiltGame>().play(shippedPuzzles(Pack::Classic).first());
    }
};

Solve bestOfFirstLevel(const WindowDriver& app) {
    return StarBook(app.window().records()).bestOf(shippedPuzzles(Pack::Classic).first().level.map).value_or(Solve());
}

} // namespace

class TiltPageTest : public QObject {
    Q_OBJECT

private slots:
    void keysArrowsAndDragsAllTilt() {
        const ClassicDriver app;
        app.paste("4111/1111/1511/1111");
        app.press("Right");
        app.clickSpot(static_cast<int>(Direction::Down));
        app.drag(4 + 7, 4 + 4);
        QCOMPARE(app.log(), "3. Left\n2. Down\n1. Right");
        QCOMPARE(shownMap(app), "1111/1111/1511/4111");
    }

    void twentyKeysInOneAnimationAreTwentyMoves() {
        const ClassicDriver app;
        app.setAnimation(Motion::Normal);
        app.paste("411/151/111");
        for (int lap = 0; lap < 5; ++lap)
            app.press("Right Down Left Up");
        QTRY_COMPARE(figures(app).moves, 20);
        QVERIFY(app.log().startsWith("20. Up\n19. Left\n18. Down\n17. Right\n"));
    }

    void aLossSaysWhyAndCanBeUndone() {
        const ClassicDriver app;
        app.paste("3451/1111");
        app.press("Right");
        QVERIFY(app.banner().contains("A green fell in after the last red"));
        app.press("Ctrl+Z");
        QCOMPARE(app.banner(), "");
        QCOMPARE(shownMap(app), "3451/1111");
        app.more("redoAction");
        QVERIFY(app.banner().contains("Game over"));
    }

    void aShortestSolveEarnsThreeStarsThatFollowTheMap() {
        ClassicDriver app;
        QTRY_COMPARE(figures(app).shortest, 3);
        app.press("Down Right Up");
        QVERIFY(app.banner().contains("Perfect!"));
        app.restart();
        app.press("Ctrl+N");
        QVERIFY(!figures(app).best);
        app.paste("11311/41213/12151/11112/11113");
        QCOMPARE(figures(app).best->moves, 3);
    }

    void aHintLeadsOnAndMarksTheSolve() {
        const ClassicDriver app;
        app.click("hintButton");
        app.follow("Show the hint");
        QTRY_COMPARE(app.notices(), "Hint: Down, with 3 moves to go.");
        QCOMPARE(app.find<TiltBoard>().hint(), Direction::Down);
        app.more("solutionAction");
        QTRY_VERIFY(!app.log().isEmpty());
        app.follow("Stop");
        const QString stoppedAt = app.log();
        QTRY_VERIFY(app.find<Playback>().isIdle());
        app.letTimePass();
        QCOMPARE(app.log(), stoppedAt);
        app.press("Ctrl+R Down Right Up");
        QVERIFY(app.banner().contains("with hints"));
        QVERIFY(figures(app).best->hinted);
    }

    void aDeadEndIsPointedOutWithTheWayBack() {
        const ClassicDriver app;

        app.paste("1411/1111/1511/1111");
        app.press("Right Down Left");
        QTRY_COMPARE(app.notices(), "No way to win from here.");
        app.trigger("warnAction");
        QCOMPARE(app.notices(), "");
        app.trigger("warnAction");
        app.follow("Go back");
        QCOMPARE(shownMap(app), "1411/1111/1511/1111");
    }

    void aRandomPuzzleHasTheChosenDifficulty() {
        const ClassicDriver app;
        app.more("randomAction");
        app.choose("lengthBox", 1);
        app.answer("Make a puzzle");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("heading"), "Random puzzle", 60'000);
        QTRY_VERIFY(figures(app).shortest >= 7 && figures(app).shortest <= 12);
        const Map first = app.model<TiltGame>().puzzle().level.map;
        for (const Direction direction : solve(first).moves)
            app.clickSpot(static_cast<int>(direction));
        QVERIFY(app.banner().contains("Another puzzle"));
        app.press("Return");
        QTRY_VERIFY_WITH_TIMEOUT(app.model<TiltGame>().puzzle().level.map != first, 60'000);
        QTRY_VERIFY(figures(app).shortest >= 7 && figures(app).shortest <= 12);
    }

    void aWinLeadsToTheNextLevel() {
        const ClassicDriver app;
        app.press("Down Right Up");
        QVERIFY(app.banner().contains("after 3 moves"));
        app.press("Return");
        QCOMPARE(app.text("place"), "Classic · 2 of 3");
    }

    void restartCanBeUndoneAndKeysReturnToTheBoard() {
        const ClassicDriver app;
        app.press("Left");
        const QString reached = shownMap(app);
        app.click("restartButton");
        QCOMPARE(figures(app).moves, 0);
        app.click("undoButton");
        QCOMPARE(shownMap(app), reached);
        app.press("Up");
        QCOMPARE(figures(app).moves, 2);
    }

    void numbersArePreviewedAndPlayed() {
        const ClassicDriver app;
        app.more("numbersAction");
        app.find<QPlainTextEdit>("text").setPlainText("41\n17");
        QVERIFY(app.text("status").startsWith("Line 2, column 2"));
        app.answer("Play");
        QVERIFY(app.dialog());
        app.press("Ctrl+A 4 1 Return 1 5 Ctrl+Return");
        QCOMPARE(shownMap(app), "41/15");
    }

    void badTextAndDraftsLeaveTheGameAlone() {
        const ClassicDriver app;
        const QString before = shownMap(app);
        app.paste("41\n1");
        QVERIFY(app.notices().contains("Line 2"));
        app.paste("41/11");
        QVERIFY(app.notices().contains("needs a hole"));
        QCOMPARE(shownMap(app), before);
    }

    void aDroppedFileIsPlayedAsAPack() {
        ClassicDriver app;
        put(app.path("two.tilt"), "Title: <b>%1\n41\n15\n\n14\n51\n");
        app.drop(app.path("two.tilt"));
        QCOMPARE(app.text("heading"), "<b>%1");
        app.restart();
        QTRY_COMPARE(app.find<LevelList>().model()->rowCount(), 2);
        app.press("Ctrl+N");
        QCOMPARE(shownMap(app), "14/51");
    }

    void starsAreRecordedWhateverInterruptsTheWinningMove() {
        for (const char* key : {"Ctrl+N", "Ctrl+R", "Ctrl+Q"}) {
            ClassicDriver app(Motion::Normal);
            app.press(QString("Down Right Up ") + key);
            app.restart();
            QCOMPARE(bestOfFirstLevel(app).moves, 3);
            QCOMPARE(bestOfFirstLevel(app).stars(), 3);
            QCOMPARE(app.window().records().scoreOf("tilt").won, 1);
        }
    }

    void starsStayHollowAfterHelpUntilAnotherLevelIsWon() {
        ClassicDriver app(Motion::Normal);
        app.press("F2");
        QVERIFY(app.notices().contains("stars will be hollow"));
        app.press("F2 Down Ctrl+R");
        app.restart();
        app.press("Down Right Up");
        QVERIFY(bestOfFirstLevel(app).hinted);
        app.press("Ctrl+R Down Right Up");
        QVERIFY(bestOfFirstLevel(app).hinted);
        app.paste("45/11");
        app.press("Right");
        app.paste("11311/41213/12151/11112/11113");
        app.press("Down Right Up");
        QVERIFY(!bestOfFirstLevel(app).hinted);
    }

    void aHeldUndoStopsAtTheStartOfTheLevel() {
        const ClassicDriver app(Motion::Normal);
        app.press("Left Ctrl+N Down Right");
        app.hold("Ctrl+Z", 20);
        QTRY_COMPARE(app.text("heading"), "Level 2");
        QCOMPARE(figures(app).moves, 0);
        app.press("Ctrl+Z");
        QCOMPARE(app.log(), "1. Left");
    }

    void aNoticeOutlastsAnUndoButNotTheGame() {
        const ClassicDriver app;
        app.paste("41\n1");
        app.press("Left Ctrl+Z");
        QVERIFY(app.notices().contains("Line 2"));
        app.press("Ctrl+N");
        QVERIFY(!app.notices().contains("Line 2"));
    }

    void aGameCountsOnceAndItsStarsShowByPack() {
        const ClassicDriver app;
        app.press("Down Right Up Ctrl+Z Up Ctrl+I");
        QTRY_VERIFY(
            app.record("tilt").startsWith("Solved: 1\nStars: 3\nBest streak: 1\nBeginner: 0 / 90\nClassic: 3 / 9"));
        QCOMPARE(app.window().records().scoreOf("tilt").played(), 1);
    }

    void theStarsAndMapsOfVersion1AreKept() {
        ClassicDriver app;
        app.restartWithFilesOf("version-1");
        QCOMPARE(app.window().records().scoreOf("tilt").won, 1);
        QCOMPARE(bestOfFirstLevel(app).stars(), 3);
        QCOMPARE(readMapFile(TESTS_FOLDER "/releases/version-1/maps.tilt")->last().title, "골목 小巷");
    }

    void aPastedPackComesBackAfterARestart() {
        ClassicDriver app;
        app.paste("41/15\n14/51");
        app.restart();
        app.press("Ctrl+N");
        QCOMPARE(shownMap(app), "14/51");
    }

    void aFileOfMineThatCannotBeReadIsListedWithItsFault() {
        const ClassicDriver app;
        put(app.path("Documents/Madang/typo.tilt"), "4 1 1\n1 x 5\n1 1 1\n");
        app.press("Ctrl+L");
        auto& packs = app.find<QListWidget>("packs");
        QTRY_COMPARE(packs.count(), 7);
        packs.setCurrentRow(6);
        QVERIFY(
            app.find<LevelList>().accessibleDescription().startsWith("“typo.tilt” cannot be read. Line 2, column 3"));
    }

    void aNewPlayerIsTaughtAndPlaysOnAfterTheLessons() {
        const WindowDriver app("tilt");
        for (int lesson = 0; lesson < 5; ++lesson) {
            const Map map = app.model<TiltGame>().puzzle().level.map;
            const QList<Direction> moves = solve(map).moves;
            QTRY_COMPARE(app.find<TiltBoard>().hint(), moves.first());
            QVERIFY(!app.notices().isEmpty());
            QVERIFY(map.count(Cell::Green) > 0 || !(app.notices() + app.text("subheading")).contains("green"));
            for (const Direction direction : moves)
                app.clickSpot(static_cast<int>(direction));
            QVERIFY(app.banner().contains("Perfect!"));
            app.press("Return");
        }
        QCOMPARE(app.text("place"), "Beginner · 6 of 30");
        QCOMPARE(app.notices(), "");
    }

    void aWatchedSolutionIsNoWin() {
        ClassicDriver app;
        app.press("F3");
        QTRY_VERIFY_WITH_TIMEOUT(app.banner().contains("Try it myself"), 60'000);
        app.restart();
        QVERIFY(app.banner().contains("Try it myself"));
        QVERIFY(!figures(app).best);
        QCOMPARE(app.window().records().scoreOf("tilt").played(), 0);
    }

    void theResultHidesNoCellAndCanBePutAside() {
        const ClassicDriver app;
        app.press("Down Right Up");
        QVERIFY(app.find<TiltBoard>().geometry().bottom() < app.find<Banner>().y());
        app.press("Esc");
        QCOMPARE(app.banner(), "");
        app.press("Return");
        QCOMPARE(app.text("heading"), "Level 2");
    }

    void theTrayFollowsADragAndLevelsWhenLetGo() {
        const ClassicDriver app;
        auto& board = app.find<TiltBoard>();
        QWindow* window = app.window().windowHandle();
        const QPoint middle = board.mapTo(&app.window(), board.rect().center());
        QTest::mousePress(window, Qt::LeftButton, {}, middle);
        QTest::mouseMove(window, middle + QPoint(10, 0));
        QVERIFY(board.lean().x() > 0);
        QTest::mouseRelease(window, Qt::LeftButton, {}, middle + QPoint(10, 0));
        QTRY_VERIFY(board.lean().isNull());
        QCOMPARE(app.log(), "");
    }

    void eachFileIsAPackAndEachPackOpensAtItsTop() {
        const ClassicDriver app;
        put(app.path("Documents/Madang/금요일.tilt"), "Title: Alley\n41\n15\n\n14\n51\n");
        put(app.path("Documents/Madang/other.tilt"), "45\n11\n");
        app.click("levelsButton");
        auto& packs = app.find<QListWidget>("packs");
        auto& levels = app.find<LevelList>();
        QTRY_COMPARE(packs.count(), 8);
        packs.setCurrentRow(2);
        levels.scrollToBottom();
        packs.setCurrentRow(3);
        QTRY_COMPARE(levels.indexAt({40, 40}).row(), 0);
        packs.setCurrentItem(packs.findItems("금요일", Qt::MatchStartsWith).first());
        QTRY_COMPARE(levels.model()->index(0, 0).data().toString(), "Alley\n2 moves");
        app.click("continueButton");
        QCOMPARE(app.text("place") + app.text("heading"), "금요일 · 1 of 2Alley");
        app.press("Ctrl+L Right Return");
        QCOMPARE(shownMap(app), "14/51");
    }
};

MADANG_SUITE(TiltPageTest)
#include "tilt_page_test.moc"
