#include "games/dice/model/dice_game.h"
#include "games/dice/view/dice_board.h"
#include "support/games.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "widgets/table/standings.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace madang;
using namespace madang::dice;
using namespace madang::test;

namespace {

void typeName(const WindowDriver& app, int seat, const QString& name) {
    const auto& row = app.find<QWidget>("seat" + QString::number(seat));
    row.findChild<QComboBox*>("controlBox")->setCurrentIndex(0);
    auto* field = row.findChild<QLineEdit*>();
    field->selectAll();
    field->insert(name);
}

void seatTwoPeople(const WindowDriver& app) {
    app.click("newButton");
    app.find<QSpinBox>("countBox").setValue(2);
    typeName(app, 0, "<b>&%1");
    typeName(app, 1, "%2 민아");
    app.answer("Start");
    for (const Lesson lesson : {Lesson::Claim, Lesson::Answer, Lesson::Verdict})
        app.model<DiceGame>().noteLearnt(lesson);
}

OpenPosition openOf(const WindowDriver& app) {
    return app.model<DiceGame>().view(Viewer::room()).open;
}

/// Every pixel and every text of the page.
std::pair<QImage, QStringList> onScreen(const WindowDriver& app) {
    return {app.page().grab().toImage(), WindowDriver::allTexts(app.page())};
}

} // namespace

class DicePageTest : public QObject {
    Q_OBJECT

private slots:
    void emptyAndRepeatedNamesAreRefusedBesideTheField() {
        const WindowDriver app("dice");
        app.press("Ctrl+N");
        typeName(app, 0, " ");
        typeName(app, 1, "Mina");
        typeName(app, 2, "mina");
        app.answer("Start");
        QVERIFY(app.dialog());
        QCOMPARE(app.find<QWidget>("seat0").findChild<QLabel*>("problem")->text(), "Enter a name.");
        QVERIFY(app.find<QWidget>("seat2").findChild<QLabel*>("problem")->isVisible());
    }

    /// At each step of a game the page is shown twice, with different rolls under the cup.
    /// Unless the owner is looking, the two must be the same to the pixel.
    void theSecretIsNeverOnScreenForTheWrongPlayer() {
        const WindowDriver app("dice");
        seatTwoPeople(app);
        auto& game = app.model<DiceGame>();
        const auto secretShows = [&](const std::function<void()>& steps) {
            const QJsonObject real = game.snapshot()();
            std::array<std::pair<QImage, QStringList>, 2> screens;
            for (int twin = 0; twin < 2; ++twin) {
                DiceGame::Game played = truthOf(game);
                QJsonObject state = played.toJson();
                state["position"] = state["start"] =
                    Rules::toJson(Position{played.position().open, Value::ofRank(twin * 19)});
                restoreInto(game, DiceGame::Game::fromJson(state));
                app.finishWork();
                app.page().focusBoard();
                steps();
                screens.at(twin) = onScreen(app);
                QTest::keyRelease(app.window().windowHandle(), Qt::Key_Space);
            }
            game.prepareRestore(real)();
            app.finishWork();
            return screens[0] != screens[1];
        };
        const auto holdSpace = [&] { QTest::keyPress(app.window().windowHandle(), Qt::Key_Space); };
        auto& board = app.find<DiceBoard>();

        QVERIFY(secretShows([&] {
            app.press("Return");
            holdSpace();
        }));
        QVERIFY(secretShows([&] {
            app.press("Return");
            QTest::mousePress(&board, Qt::LeftButton, {}, board.spotGeometry(DiceBoard::cupSpot).center());
        }));
        QTest::mouseRelease(&board, Qt::LeftButton);
        QVERIFY(!secretShows([&] {
            app.press("Return");
            app.clickSpot(DiceBoard::cupSpot);
        }));
        QVERIFY(!secretShows([&] {
            app.press("Return");
            holdSpace();
            board.clearFocus();
        }));

        for (int round = 0; !openOf(app).isOver(); ++round) {
            QVERIFY(round < 100);
            QVERIFY(!secretShows(holdSpace)); // the press that takes the screen over shows nothing
            game.prepareExpert();
            app.finishWork();
            QVERIFY(!secretShows([&] { app.press("Return F2 Space"); }));
            app.press(openOf(app).claimer == 0 ? "Return 4 2 Return" : "Return 3 1 Return");
            QVERIFY(!secretShows([&] { app.press("F2"); }));
            app.press(openOf(app).claimer == 0 ? "Left Return" : "Right Return");
            app.press("End");
        }
        QVERIFY(app.banner().contains(game.players()[0].name + " won!"));
        QVERIFY(app.log().contains(
            QRegularExpression("%2 민아 (pays . points? to|gives) <b>&%1[: ]|%2 민아 rolled .* gives <b>&%1 ")));
    }

    void aRestartKeepsTheHiddenRollAndTheTable() {
        WindowDriver app("dice");
        seatTwoPeople(app);
        app.press("Return 5 5 Return");
        const Position before = truthOf(app.model<DiceGame>()).position();
        QVERIFY(contentOf(app.path("data/saves/dice.json")).contains("\"claim\":55"));
        app.restart();
        QVERIFY(truthOf(app.model<DiceGame>()).position() == before);
        QCOMPARE(app.text("subheading"), "Chance to reach 55: 6 in 36");
        QCOMPARE(app.model<DiceGame>().lastTable().first().name, "<b>&%1");
    }

    void theFirstTableIsPlayedToTheEndByMouse() {
        const WindowDriver app("dice", Motion::Normal);
        for (int turn = 0; turn < 500 && app.banner().isEmpty(); ++turn) {
            app.click("skipButton");
            if (openOf(app).isOver())
                continue;
            if (!openOf(app).claim)
                app.clickSpot(20);
            app.click(openOf(app).claim ? "doubtButton" : "mainButton");
        }
        QVERIFY(WindowDriver::allTexts(app.find<Standings>()).contains("Points by round"));
        app.press("Space");
        QTRY_COMPARE(app.find<Banner>().risen(), 1.0);
        app.click("bannerMain");
        QCOMPARE(openOf(app).points, (QList{10, 10, 10}));
    }

    void aSecondEnterOrClickDoesNotAnswerForTheOtherPlayer() {
        for (const Motion motion : {Motion::Off, Motion::Normal}) {
            const WindowDriver app("dice", motion);
            const auto& game = app.model<DiceGame>();
            seatTwoPeople(app);
            app.press("Return 5 5 Return Return Return");
            QCOMPARE(game.moveCount(), 1);
            app.press("Left Return End Return 6 6");
            app.hurry();
            const QPoint place = app.find<QWidget>("mainButton").mapTo(&app.window(), QPoint(10, 10));
            for (int click = 0; click < 4; ++click) {
                app.click(app.window(), place);
                app.finishWork();
            }
            QCOMPARE(game.moveCount(), 3);
            QCOMPARE(app.find<QPushButton>("mainButton").text(),
                     "Believe, and roll\nNothing to win, and you could lose 1");
        }
    }

    void holdingSpaceThroughAVerdictStopsBeforeTheHandOver() {
        const WindowDriver app("dice", Motion::Normal);
        seatTwoPeople(app);
        app.press("Return 5 5 Return Right Return");
        QCOMPARE(app.model<DiceGame>().moveCount(), 2);
        app.hurry();
        app.hold("Space", 5);
        app.press("Space Space Space"); // some systems repeat a key without saying so
        QCOMPARE(app.find<QPushButton>("mainButton").text(), "I'm ready");
    }

    void aQuickGameTeachesItselfAndEndsAfterItsRounds() {
        const WindowDriver app("dice");
        QVERIFY(app.notices().startsWith("Only you can see your dice"));
        app.click("newButton");
        app.find<QSpinBox>("countBox").setValue(2);
        app.find<QSpinBox>("claimsBox").setValue(1);
        typeName(app, 1, "Mina");
        app.answer("Start");
        QCOMPARE(app.text("place"), "Round 1 of 2");
        QVERIFY(!app.find<QWidget>("skipButton").isVisible());
        app.press("Return 4 2 Return");
        QVERIFY(app.notices().startsWith("Is it a bluff?"));
        QCOMPARE(app.find<QPushButton>("doubtButton").text(), "Doubt: lift the cup\nYou could win 1–2, or lose 3");
        app.press("Right Return End Return 3 1 Return");
        QCOMPARE(app.notices(), "");
        app.press("Left Return End");
        QVERIFY(app.banner().contains("Boldest bluff"));
    }
};

MADANG_SUITE(DicePageTest)
#include "dice_page_test.moc"
