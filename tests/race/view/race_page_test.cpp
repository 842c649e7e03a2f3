#include "common/support/window_driver.h"
#include "games/race/model/race_game.h"
#include "games/race/view/race_board.h"

#include <QSpinBox>

using namespace madang;
using namespace madang::race;
using namespace madang::test;

namespace {

/// Rolls until a person stands at the wheel, starting new games as needed.
void reachTheWheel(const WindowDriver& app) {
    const auto& game = app.model<RaceGame>();
    QTRY_VERIFY_WITH_TIMEOUT(game.odds(), 60'000);
    for (int turn = 0; turn < 2000 && !game.position().chooser; ++turn)
        app.press(game.position().isOver() ? "Return End" : "Space End");
}

} // namespace

class RacePageTest : public QObject {
    Q_OBJECT

private slots:
    void nothingGivesTheRollAwayWhileTheDieTumbles() {
        const WindowDriver app("race");
        app.trigger("normalAnimationAction");
        QTest::keyClick(app.window().windowHandle(), Qt::Key_Space);
        QVERIFY(contentOf(app.path("data/saves/race.json")).contains("\"roll\""));
        QCOMPARE(app.log(), "");
        QCOMPARE(app.find<RaceBoard>().position().squares[0], 0);
        QTRY_VERIFY(app.log().contains("You roll"));
    }

    void anOpenWheelIsPreviewedAndSurvivesARestart() {
        WindowDriver app("race");
        reachTheWheel(app);
        const Position open = app.model<RaceGame>().position();
        const QString log = app.log();
        app.restart();
        QVERIFY(open.chooser && app.model<RaceGame>().position() == open);
        QCOMPARE(app.log(), log);

        const int rival = 1 - *open.chooser;
        app.press("Space Right");
        QVERIFY(app.text("wheelOutcome").contains(QString("Computer: %1 → 0").arg(open.squares[rival])));
        app.press("Return");
        QCOMPARE(app.model<RaceGame>().position().squares[rival], 0);
        QCOMPARE(app.model<RaceGame>().undoStep(), Model::Step::Nothing);
    }

    void theOddsCanBeHiddenAndStayHidden() {
        WindowDriver app("race");
        QTRY_COMPARE_WITH_TIMEOUT(app.find<QWidget>("odds").accessibleDescription(), "You 50%, Computer 50%", 60'000);
        app.press("F3");
        app.restart();
        QVERIFY(!app.find<QWidget>("odds").isVisible());
    }

    void fourSeatsArePlayedToTheEndByMouseWithNoOddsShown() {
        const WindowDriver app("race");
        app.click("newButton");
        app.find<QSpinBox>("countBox").setValue(4);
        app.answer("OK");
        const auto& game = app.model<RaceGame>();
        QTRY_VERIFY_WITH_TIMEOUT(game.odds(), 60'000);
        QVERIFY(!app.find<QWidget>("odds").isVisible());
        app.press("End");
        for (int turn = 0; turn < 2000 && app.banner().isEmpty(); ++turn) {
            app.click(game.position().chooser ? "choice3" : "die");
            if (app.find<QWidget>("skipButton").isVisible())
                app.click("skipButton");
        }
        QVERIFY(app.banner().contains("won!") && app.banner().contains("Computer C"));
    }
};

QTEST_MAIN(RacePageTest)
#include "race_page_test.moc"
