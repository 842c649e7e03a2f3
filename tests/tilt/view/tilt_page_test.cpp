#include "games/tilt/model/maps/map_file.h"
#include "games/tilt/model/packs.h"
#include "games/tilt/model/tilt_game.h"
#include "games/tilt/view/level_list.h"
#include "games/tilt/view/tilt_board.h"
#include "support/window_driver.h"

#include <QPlainTextEdit>
#include <QScrollBar>

using namespace madang;
using namespace madang::test;
using namespace madang::tilt;

namespace {

QString shownMap(const WindowDriver& app) {
    return app.find<TiltBoard>().position().map.shareCode();
}

Solve bestOfFirstLevel(const WindowDriver& app) {
    return StarBook(app.window().records()).bestOf(shippedPuzzles(Pack::Classic).first().level.map).value_or(Solve());
}

} // namespace

class TiltPageTest : public QObject {
    Q_OBJECT

private slots:
    void keysArrowsAndDragsAllTilt() {
        const WindowDriver app("tilt");
        app.paste("4111/1111/1511/1111");
        app.press("Right");
        app.clickSpot(static_cast<int>(Direction::Down));
        app.drag(4 + 7, 4 + 4);
        QCOMPARE(app.log(), "3. Left\n2. Down\n1. Right");
        QCOMPARE(shownMap(app), "1111/1111/1511/4111");
    }

    void twentyKeysInOneAnimationAreTwentyMoves() {
        const WindowDriver app("tilt");
        app.setAnimation(Motion::Normal);
        app.paste("411/151/111");
        for (int lap = 0; lap < 5; ++lap)
            app.press("Right Down Left Up");
        QTRY_COMPARE(app.text("movesFigure"), "20");
        QVERIFY(app.log().startsWith("20. Up\n19. Left\n18. Down\n17. Right\n"));
    }

    void aLossSaysWhyAndCanBeUndone() {
        const WindowDriver app("tilt");
        app.paste("3451/1111");
        app.press("Right");
        QVERIFY(app.banner().contains("A green fell in after the last red"));
        app.press("Ctrl+Z");
        QCOMPARE(app.banner(), "");
        QCOMPARE(shownMap(app), "3451/1111");
        app.click("redoButton");
        QVERIFY(app.banner().contains("Game over"));
    }

    void aShortestSolveEarnsThreeStarsThatFollowTheMap() {
        WindowDriver app("tilt");
        QTRY_COMPARE(app.text("shortestFigure"), "3");
        app.press("Down Right Up");
        QVERIFY(app.banner().contains("★★★"));
        app.restart();
        app.press("Ctrl+N");
        QCOMPARE(app.text("bestFigure"), "–");
        app.paste("11311/41213/12151/11112/11113");
        QCOMPARE(app.text("bestFigure"), "3");
    }

    void aHintLeadsOnAndMarksTheSolve() {
        const WindowDriver app("tilt");
        app.click("hintButton");
        QTRY_COMPARE(app.text("subheading"), "Hint: Down, with 3 moves to go.");
        app.click("solutionButton");
        QTRY_VERIFY(!app.log().isEmpty());
        app.click("solutionButton");
        const QString stoppedAt = app.log();
        QTest::qWait(800);
        QCOMPARE(app.log(), stoppedAt);
        app.press("F3");
        QTRY_VERIFY(app.banner().contains("with hints"));
        QCOMPARE(app.text("bestCaption"), "With hints");
    }

    void aDeadEndIsPointedOutWithTheWayBack() {
        const WindowDriver app("tilt");

        app.paste("1411/1111/1511/1111");
        app.press("Right Down Left");
        QTRY_VERIFY(app.find<QWidget>("rescueButton").isVisible());
        QCOMPARE(app.text("subheading"), "It can no longer be won from here.");
        app.trigger("warnAction");
        QCOMPARE(app.text("subheading"), "Drop every red. Keep every green.");
        app.trigger("warnAction");
        app.click("rescueButton");
        QCOMPARE(shownMap(app), "1411/1111/1511/1111");
    }

    void aRandomPuzzleHasTheChosenDifficulty() {
        const WindowDriver app("tilt");
        app.click("randomButton");
        app.choose("lengthBox", 1);
        app.answer("OK");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("heading"), "Random puzzle", 60'000);
        QTRY_VERIFY(app.text("shortestFigure").toInt() >= 7 && app.text("shortestFigure").toInt() <= 12);
    }

    void aWinLeadsToTheNextLevel() {
        const WindowDriver app("tilt");
        app.press("Down Right Up");
        QVERIFY(app.banner().contains("after 3 moves"));
        app.press("Return");
        QCOMPARE(app.text("heading"), "Classic 2");
    }

    void restartCanBeUndoneAndKeysReturnToTheBoard() {
        const WindowDriver app("tilt");
        app.press("Left");
        const QString reached = shownMap(app);
        app.click("restartButton");
        QCOMPARE(app.text("movesFigure"), "0");
        app.click("undoButton");
        QCOMPARE(shownMap(app), reached);
        app.press("Up");
        QCOMPARE(app.text("movesFigure"), "2");
    }

    void numbersArePreviewedAndPlayed() {
        const WindowDriver app("tilt");
        app.click("numbersButton");
        app.find<QPlainTextEdit>("text").setPlainText("41\n17");
        QVERIFY(app.text("status").startsWith("Line 2, column 2"));
        app.answer("OK");
        QVERIFY(app.dialog());
        app.press("Ctrl+A 4 1 Return 1 5 Ctrl+Return");
        QCOMPARE(shownMap(app), "41/15");
    }

    void badTextAndDraftsLeaveTheGameAlone() {
        const WindowDriver app("tilt");
        const QString before = shownMap(app);
        app.paste("41\n1");
        QVERIFY(app.notices().contains("Line 2"));
        app.paste("41/11");
        QVERIFY(app.notices().contains("needs a hole"));
        QCOMPARE(shownMap(app), before);
    }

    void aDroppedFileIsPlayedAsAPack() {
        WindowDriver app("tilt");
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
            WindowDriver app("tilt", Motion::Normal);
            app.press(QString("Down Right Up ") + key);
            app.restart();
            QCOMPARE(bestOfFirstLevel(app).moves, 3);
            QCOMPARE(bestOfFirstLevel(app).stars(), 3);
            QCOMPARE(app.window().records().scoreOf("tilt").won, 1);
        }
    }

    void starsStayHollowAfterHelpUntilAnotherLevelIsWon() {
        WindowDriver app("tilt", Motion::Normal);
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
        const WindowDriver app("tilt", Motion::Normal);
        app.press("Left Ctrl+N Down Right");
        app.hold("Ctrl+Z", 20);
        QCOMPARE(app.text("heading") + app.text("movesFigure"), "Classic 20");
        app.press("Ctrl+Z");
        QCOMPARE(app.log(), "1. Left");
    }

    void aNoticeOutlastsAnUndoButNotTheGame() {
        const WindowDriver app("tilt");
        app.paste("41\n1");
        app.press("Left Ctrl+Z");
        QVERIFY(app.notices().contains("Line 2"));
        app.press("Ctrl+N");
        QVERIFY(!app.notices().contains("Line 2"));
    }

    void aLongLogReachesBackAsItIsScrolled() {
        const WindowDriver app("tilt");
        app.paste("411/151/111");
        for (int lap = 0; lap < 60; ++lap)
            app.press("Right Down Left Up");
        QVERIFY(!app.log().endsWith("\n1. Right"));
        QScrollBar* bar = app.find<QPlainTextEdit>("log").verticalScrollBar();
        QTRY_VERIFY((bar->setValue(bar->maximum()), app.log().endsWith("\n1. Right")));
    }

    void aGameCountsOnceAndItsStarsShowByPack() {
        const WindowDriver app("tilt");
        app.press("Down Right Up Ctrl+Z Up Ctrl+I");
        QTRY_COMPARE(app.row("scores", "Tilt"), "1, 1, 0, 0, 1, 1, 0");
        QCOMPARE(app.row("stars", "Classic"), "1 / 3, ★ 3 / 9");
        QCOMPARE(app.row("stars", "Marathon"), "0 / 5, ★ 0 / 15");
    }

    void theStarsAndMapsOfVersion1AreKept() {
        WindowDriver app("tilt");
        app.restartWithFilesOf("version-1");
        QCOMPARE(app.window().records().scoreOf("tilt").won, 1);
        QCOMPARE(bestOfFirstLevel(app).stars(), 3);
        QCOMPARE(readMapFile(TESTS_FOLDER "/releases/version-1/maps.tilt")->last().title, "골목 小巷");
    }

    void aPastedPackComesBackAfterARestart() {
        WindowDriver app("tilt");
        app.paste("41/15\n14/51");
        app.restart();
        app.press("Ctrl+N");
        QCOMPARE(shownMap(app), "14/51");
    }

    void aFileOfMineThatCannotBeReadIsListedWithItsFault() {
        const WindowDriver app("tilt");
        put(app.path("Documents/Madang/typo.tilt"), "4 1 1\n1 x 5\n1 1 1\n");
        app.choose("packBox", 6);
        QTRY_VERIFY(WindowDriver::allTexts(app.page()).join(' ').contains("typo.tilt\nLine 2, column 3"));
    }
};

QTEST_MAIN(TiltPageTest)
#include "tilt_page_test.moc"
