#include "games/bingo/model/bingo_game.h"
#include "support/games.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QTabWidget>

using namespace madang;
using namespace madang::bingo;
using namespace madang::test;

namespace {

View viewOf(const WindowDriver& app) {
    return app.model<BingoGame>().view(Viewer::at(personsSeat));
}

} // namespace

class BingoPageTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedNumberCanBeCorrectedAndTheComputerAnswers() {
        const WindowDriver app("bingo");
        app.press("1 3 Backspace 7 Return");
        QCOMPARE(app.log(), "You called 17");
        QTRY_VERIFY(app.log().startsWith("Bear called"));
        app.press("1 7 Return");
        QVERIFY(app.notices().contains("Already called: 17"));
        QCOMPARE(app.model<BingoGame>().moveCount(), 2);
        app.click("undoButton");
        QCOMPARE(app.log(), "");
    }

    void aNumberTypedAfterTheEndDoesNotStartANewGame() {
        const WindowDriver app("bingo");
        const auto& game = app.model<BingoGame>();
        for (int cell = 0; cell < 25 && !game.actors().isEmpty(); ++cell)
            app.clickSpot(cell);
        QTRY_VERIFY(!app.banner().isEmpty());
        app.press("7 Return");
        QVERIFY(game.actors().isEmpty());
        app.press("Return");
        QCOMPARE(game.moveCount(), 0);
    }

    void newGameCanBeUndone() {
        const WindowDriver app("bingo");
        const auto cards = viewOf(app).cards;
        app.press("5 Return");
        app.click("newButton");
        QVERIFY(viewOf(app).cards != cards);
        app.press("Ctrl+Z");
        QVERIFY(viewOf(app).cards == cards && viewOf(app).position.called.contains(5));
    }

    void optionsAreRememberedAndAHiddenCardStaysHidden() {
        WindowDriver app("bingo");
        QCOMPARE(app.model<BingoGame>().options().level, PlayedBy::Normal);
        app.choose("levelBox", 2);
        app.click("optionsButton");
        app.choose("cardsBox", 1);
        app.choose("firstBox", 2);
        app.answer("Start");
        app.restart();
        const auto& game = app.model<BingoGame>();
        QVERIFY(game.options().level == PlayedBy::Hard && viewOf(app).terms.hidden &&
                viewOf(app).terms.first == computersSeat);
        QCOMPARE(app.find<BoardWidget>().spotName(25), "The computer's card, face down");
        const QList<Card> cards = truthOf(game).setup.cards;
        app.more("rematchAction");
        QVERIFY(truthOf(game).setup.cards == cards && viewOf(app).terms.first == personsSeat);
    }

    void aCardIsArrangedByClickingTypingAndDragging() {
        const WindowDriver app("bingo");
        app.more("arrangeAction");
        app.clickSpot(0);
        app.press("Right 2 5 Return");
        app.drag(0, 24);
        app.answer("Fill the rest at random");
        app.answer("Use this card");
        QCOMPARE(viewOf(app).cards[personsSeat]->numberAt(1), 25);
        QCOMPARE(viewOf(app).cards[personsSeat]->numberAt(24), 1);
    }

    void theExpertWinsAndTheReviewFindsTheSlip() {
        const WindowDriver app("bingo");
        const auto& game = app.model<BingoGame>();
        app.choose("levelBox", 3);
        app.click("hintButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.notices().startsWith("Best call"), 60'000);
        for (int cell = 0; cell < 25 && !game.actors().isEmpty(); ++cell)
            app.clickSpot(cell);
        QTRY_VERIFY(app.banner().contains("Bear won!"));
        QTRY_COMPARE(app.text("scoreLabel"), "Won 0 · drawn 0 · lost 1");
        app.press("Ctrl+Z Ctrl+Y");
        QCOMPARE(app.text("scoreLabel"), "Won 0 · drawn 0 · lost 1");

        app.click("bannerOther");
        QTRY_VERIFY_WITH_TIMEOUT(app.log().contains("gave away"), 60'000);
        for (int step = 0; step < 25 && !app.text("note").contains("Better"); ++step)
            app.press("Right");
        QVERIFY(app.text("note").contains("Better"));
        app.click("doneButton");
        QVERIFY(!app.banner().isEmpty());
    }

    void tabGoesFromTheBoardDownThePanel() {
        const WindowDriver app("bingo");
        app.press("Esc"); // the tip
        QStringList stops;
        for (int step = 0; step < 4; ++step) {
            app.press("Tab");
            stops << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(stops, (QStringList{"levelBox", "newButton", "hintButton", "optionsButton"}));
    }

    void theComputerWaitsWhileItsTabIsHidden() {
        const WindowDriver app("bingo", Motion::Normal);
        auto& game = app.model<BingoGame>();
        auto& tabs = app.find<QTabWidget>("tabs");
        // With no events processed in between, so that the computer cannot have moved yet.
        choose(game, {7});
        tabs.setCurrentIndex(tabs.currentIndex() == 0 ? 1 : 0);
        QTest::qWait(2000);
        QVERIFY(game.isComputersTurn());
        app.clickTab("bingo");
        QTRY_COMPARE(game.moveCount(), 2);
    }

    void aCallThatIsHeldForTheExpertEndsWithAChangeOfLevel() {
        const WindowDriver app("bingo");
        auto& game = app.model<BingoGame>();
        auto& board = app.find<BoardWidget>();
        app.choose("levelBox", 3);
        board.press(0);
        board.press(1); // no events are processed, so the Expert cannot have answered
        emit app.find<QComboBox>("levelBox").activated(0);
        QTRY_COMPARE(game.moveCount(), 2);
        app.press("F2");
        QTRY_VERIFY_WITH_TIMEOUT(app.notices().startsWith("Best call"), 60'000);
        QCOMPARE(game.moveCount(), 2);
    }

    void aHeldKeyStartsOneNewGame() {
        const WindowDriver app("bingo");
        const auto cards = viewOf(app).cards;
        app.hold("Ctrl+N", 20);
        QVERIFY(viewOf(app).cards != cards);
        app.press("Ctrl+Z");
        QVERIFY(viewOf(app).cards == cards);
    }
};

QTEST_MAIN(BingoPageTest)
#include "bingo_page_test.moc"
