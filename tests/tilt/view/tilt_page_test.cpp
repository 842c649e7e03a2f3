#include "common/support/window_driver.h"
#include "games/tilt/model/tilt_game.h"
#include "games/tilt/view/level_list.h"
#include "games/tilt/view/tilt_board.h"

#include <QPlainTextEdit>

using namespace madang;
using namespace madang::test;
using namespace madang::tilt;

namespace {

QString shownMap(const WindowDriver& app) {
    return app.find<TiltBoard>().position().map.shareCode();
}

} // namespace

class TiltPageTest : public QObject {
    Q_OBJECT

private slots:
    void keysArrowsAndDragsAllTilt() {
        const WindowDriver app;
        app.paste("4111/1111/1511/1111");
        app.press("Right");
        app.clickSpot(static_cast<int>(Direction::Down));
        app.drag(4 + 7, 4 + 4);
        QCOMPARE(app.log(), "3. Left\n2. Down\n1. Right");
        QCOMPARE(shownMap(app), "1111/1111/1511/4111");
    }

    void twentyKeysInOneAnimationAreTwentyMoves() {
        const WindowDriver app;
        app.trigger("normalAnimationAction");
        app.paste("411/151/111");
        for (int lap = 0; lap < 5; ++lap)
            app.press("Right Down Left Up");
        QTRY_COMPARE(app.text("movesFigure"), "20");
        QVERIFY(app.log().startsWith("20. Up\n19. Left\n18. Down\n17. Right\n"));
    }

    void aLossSaysWhyAndCanBeUndone() {
        const WindowDriver app;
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
        WindowDriver app;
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
        const WindowDriver app;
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
        const WindowDriver app;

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
        const WindowDriver app;
        app.click("randomButton");
        app.choose("lengthBox", 1);
        app.answer("OK");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("heading"), "Random puzzle", 60'000);
        QTRY_VERIFY(app.text("shortestFigure").toInt() >= 7 && app.text("shortestFigure").toInt() <= 12);
    }

    void aWinLeadsToTheNextLevel() {
        const WindowDriver app;
        app.press("Down Right Up");
        QVERIFY(app.banner().contains("after 3 moves"));
        app.press("Return");
        QCOMPARE(app.text("heading"), "Classic 2");
    }

    void restartCanBeUndoneAndKeysReturnToTheBoard() {
        const WindowDriver app;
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
        const WindowDriver app;
        app.click("numbersButton");
        app.find<QPlainTextEdit>("text").setPlainText("41\n17");
        QVERIFY(app.text("status").startsWith("Line 2, column 2"));
        app.answer("OK");
        QVERIFY(app.dialog());
        app.press("Ctrl+A 4 1 Return 1 5 Ctrl+Return");
        QCOMPARE(shownMap(app), "41/15");
    }

    void badTextAndDraftsLeaveTheGameAlone() {
        const WindowDriver app;
        const QString before = shownMap(app);
        app.paste("41\n1");
        QVERIFY(app.notices().contains("Line 2"));
        app.paste("41/11");
        QVERIFY(app.notices().contains("needs a hole"));
        QCOMPARE(shownMap(app), before);
    }

    void aDroppedFileIsPlayedAsAPack() {
        WindowDriver app;
        put(app.path("two.tilt"), "Title: <b>%1\n41\n15\n\n14\n51\n");
        app.drop(app.path("two.tilt"));
        QCOMPARE(app.text("heading"), "<b>%1");
        app.restart();
        QTRY_COMPARE(app.find<LevelList>().model()->rowCount(), 2);
        app.press("Ctrl+N");
        QCOMPARE(shownMap(app), "14/51");
    }
};

QTEST_MAIN(TiltPageTest)
#include "tilt_page_test.moc"
