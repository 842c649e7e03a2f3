#include "games/race/model/race_game.h"
#include "games/race/view/race_board.h"
#include "support/games.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "widgets/table/standings.h"

#include <QComboBox>
#include <QSpinBox>

using namespace madang;
using namespace madang::race;
using namespace madang::test;

namespace {

Position positionOf(const WindowDriver& app) {
    return app.model<RaceGame>().view(Viewer::room()).position;
}

/// Rolls until a person stands at the wheel, starting new games as needed.
void reachTheWheel(const WindowDriver& app) {
    const auto& game = app.model<RaceGame>();
    QTRY_VERIFY_WITH_TIMEOUT(game.odds(), 60'000);
    for (int turn = 0; turn < 2000 && !positionOf(app).chooser; ++turn)
        app.press(positionOf(app).isOver() ? "Return End" : "Space End");
}

} // namespace

class RacePageTest : public QObject {
    Q_OBJECT

private slots:
    void nothingGivesTheRollAwayWhileTheDieTumbles() {
        const WindowDriver app("race");
        app.setAnimation(Motion::Normal);
        app.press("Space");
        QVERIFY(contentOf(app.path("data/saves/race.json")).contains("\"roll\""));
        QCOMPARE(app.log(), "");
        QCOMPARE(app.find<RaceBoard>().position().squares[0], 0);
        QTRY_VERIFY(app.log().contains("You roll"));
    }

    void aWindowThatGoesWhileARollAwaitsTheDiskKeepsTheRoll() {
        WindowDriver app("race");
        QTest::keyClick(&app.find<RaceBoard>(), Qt::Key_Space);
        QCOMPARE(app.log(), "");
        app.launch(); // in place of a window that was never asked to close
        QVERIFY(app.log().contains("You roll"));
    }

    void anOpenWheelIsPreviewedAndSurvivesARestart() {
        WindowDriver app("race");
        reachTheWheel(app);
        const Position open = positionOf(app);
        const QString log = app.log();
        app.restart();
        QTRY_VERIFY_WITH_TIMEOUT(app.model<RaceGame>().odds(), 60'000);
        QVERIFY(open.chooser && positionOf(app) == open);
        QCOMPARE(app.log(), log);

        const int rival = 1 - *open.chooser;
        app.press("Space Return");
        QVERIFY(positionOf(app) == open);
        app.press("F2");
        QVERIFY(app.notices().contains("Your chance to win is then"));
        app.press("Right");
        QVERIFY(app.find<QAbstractButton>("choice1").text().contains(QString("Bear: %1 → 0").arg(open.squares[rival])));
        app.press("Return");
        QCOMPARE(positionOf(app).squares[rival], 0);
        QCOMPARE(app.model<RaceGame>().undoStep(), Model::Step::Nothing);
    }

    void theOddsCanBeHiddenAndStayHidden() {
        WindowDriver app("race");
        QTRY_COMPARE_WITH_TIMEOUT(app.find<QWidget>("odds").accessibleDescription(), "You 50%, Bear 50%", 60'000);
        app.press("F3");
        app.restart();
        QVERIFY(!app.find<QWidget>("odds").isVisible());
    }

    void fourSeatsArePlayedToTheEndByMouseWithNoOddsShown() {
        const WindowDriver app("race", Motion::Normal);
        app.click("newButton");
        app.find<QSpinBox>("countBox").setValue(4);
        app.answer("Start");
        const auto& game = app.model<RaceGame>();
        QTRY_VERIFY_WITH_TIMEOUT(game.odds(), 60'000);
        QVERIFY(!app.find<QWidget>("odds").isVisible());
        app.press("End");
        for (int turn = 0; turn < 2000 && app.banner().isEmpty(); ++turn) {
            app.click(positionOf(app).chooser ? "choice3" : "die");
            if (app.find<QWidget>("skipButton").isVisible())
                app.click("skipButton");
        }
        QVERIFY(app.banner().contains("won!") && app.find<Standings>().isVisible() &&
                app.banner().contains("The lead changed"));
        app.press("Ctrl+R");
        QCOMPARE(game.wins().count(1), 1);
    }

    void hurryingARollNeverChoosesAtTheWheel() {
        const WindowDriver app("race", Motion::Normal);
        auto& game = app.model<RaceGame>();
        const RaceGame::Game start = truthOf(game);

        const auto& roll = app.find<QWidget>("rollButton");
        const QPoint place = roll.mapTo(&app.window(), QPoint(roll.width() / 3, roll.height() / 2));
        for (const bool byMouse : {true, false}) {
            app.hurry();
            do { // until the first roll is a 6, which leads to the wheel
                restoreInto(game, start);
                app.press("Esc");
                if (byMouse)
                    app.click(app.window(), place);
                else
                    app.press("Return");
                app.finishWork(); // the roll is shown only once it is on disk
            } while (!positionOf(app).chooser);
            for (int press = 0; press < 3; ++press) {
                if (byMouse)
                    app.click(app.window(), place);
                else
                    app.press("Return");
                app.finishWork();
            }
            QVERIFY(app.find<QWidget>("choice0").isVisible());
            QCOMPARE(game.moveCount(), 1);
        }
    }

    void aFaceThatIsChosenStaysAfterARestart() {
        WindowDriver app("race");
        app.click("newButton");
        QTest::keyClick(app.dialog()->findChild<QWidget*>("seat0")->findChild<QWidget*>("faceBox"), Qt::Key_Down);
        app.answer("Start");
        app.restart();
        // The person took the bear, and so the computer has the cat.
        QVERIFY(app.find<QWidget>("scores").accessibleDescription().contains("Cat: "));
    }

    void aPersonWhoTakesAComputersRowDoesNotTakeItsFace() {
        WindowDriver app("race");
        app.click("newButton");
        app.dialog()->findChild<QSpinBox*>("countBox")->setValue(3);
        app.dialog()->findChild<QWidget*>("seat1")->findChild<QComboBox*>("controlBox")->setCurrentIndex(0);
        app.answer("Start");
        QVERIFY(app.find<QWidget>("scores").accessibleDescription().contains("Bear: "));
    }

    void rollsComeByThemselvesUntilThereIsAChoice() {
        const WindowDriver app("race", Motion::Fast);
        auto& game = app.model<RaceGame>();
        app.more("autoAction");
        QTRY_VERIFY_WITH_TIMEOUT(positionOf(app).chooser == 0 || game.moveCount() > 2, 60'000);
        RaceGame::Game atWheel({game.players(), {}});
        atWheel.play({Move::Kind::Roll, 6});
        restoreInto(game, atWheel);
        app.letTimePass();
        QVERIFY(game.rollsForPeople() && positionOf(app).chooser == 0);
    }

    void aMoveIsAnnouncedToScreenReaders() {
        const WindowDriver app("race");
        app.press("Space");
        QTRY_VERIFY(app.window().focusWidget()->accessibleDescription().contains(" and go"));
    }
};

MADANG_SUITE(RacePageTest)
#include "race_page_test.moc"
