#include "common/support/window_driver.h"
#include "games/bingo/model/bingo_game.h"

using namespace madang;
using namespace madang::bingo;
using namespace madang::test;

class BingoPageTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedNumberCanBeCorrectedAndTheComputerAnswers() {
        const WindowDriver app("bingo");
        app.press("1 3 Backspace 7 Return");
        QCOMPARE(app.log(), "You called 17");
        QTRY_VERIFY(app.log().startsWith("Computer called"));
        app.press("1 7 Return");
        QVERIFY(app.text("subheading").contains("Already called: 17"));
        QCOMPARE(app.model<BingoGame>().game().moveCount(), 2);
        app.click("undoButton");
        QCOMPARE(app.log(), "");
    }

    void theComputerWaitsWhileItsTabIsHidden() {
        const WindowDriver app("bingo");
        const auto& game = app.model<BingoGame>();
        app.clickSpot(0);
        app.press("Ctrl+1");
        const int calls = game.game().moveCount();
        QTest::qWait(1000);
        QCOMPARE(game.game().moveCount(), calls);
        app.clickTab("bingo");
        QTRY_COMPARE(game.game().moveCount(), 2);
    }

    void aNumberTypedAfterTheEndDoesNotStartANewGame() {
        const WindowDriver app("bingo");
        const auto& game = app.model<BingoGame>();
        for (int cell = 0; cell < 25 && game.outcome() == Outcome::Playing; ++cell)
            app.clickSpot(cell);
        QTRY_VERIFY(!app.banner().isEmpty());
        app.press("7 Return");
        QVERIFY(game.outcome() != Outcome::Playing);
        app.press("Return");
        QCOMPARE(game.game().moveCount(), 0);
    }

    void newGameCanBeUndone() {
        const WindowDriver app("bingo");
        const auto& game = app.model<BingoGame>();
        const Setup cards = game.setup();
        app.press("5 Return");
        app.click("newButton");
        QVERIFY(game.setup() != cards);
        app.press("Ctrl+Z");
        QVERIFY(game.setup() == cards && game.position().called.contains(5));
    }

    void optionsAreRememberedAndAHiddenCardStaysHidden() {
        WindowDriver app("bingo");
        QCOMPARE(app.model<BingoGame>().options().level, Level::Normal);
        app.choose("levelBox", 2);
        app.click("optionsButton");
        app.choose("cardsBox", 1);
        app.choose("firstBox", 2);
        app.answer("OK");
        app.restart();
        const auto& game = app.model<BingoGame>();
        QVERIFY(game.options().level == Level::Hard && game.setup().hidden && game.setup().first == Side::Computer);
        QCOMPARE(app.find<BoardWidget>().spotName(25), "The computer's card, face down");
        const Card card = game.setup().computer;
        app.click("rematchButton");
        QVERIFY(game.setup().computer == card && game.setup().first == Side::Player);
    }

    void aCardIsArrangedByClickingTypingAndDragging() {
        const WindowDriver app("bingo");
        app.click("arrangeButton");
        app.clickSpot(0);
        app.press("Right 2 5 Return");
        app.drag(0, 24);
        app.answer("Fill the rest at random");
        app.answer("OK");
        QCOMPARE(app.model<BingoGame>().setup().player.numberAt(1), 25);
        QCOMPARE(app.model<BingoGame>().setup().player.numberAt(24), 1);
    }

    void theExpertWinsAndTheReviewFindsTheSlip() {
        const WindowDriver app("bingo");
        const auto& game = app.model<BingoGame>();
        app.choose("levelBox", 3);
        app.click("hintButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("note").startsWith("Best call"), 60'000);
        for (int cell = 0; cell < 25 && game.outcome() == Outcome::Playing; ++cell)
            app.clickSpot(cell);
        QTRY_VERIFY(app.banner().contains("The computer wins"));
        QCOMPARE(app.text("scoreLabel"), "Won 0 · drawn 0 · lost 1");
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
};

QTEST_MAIN(BingoPageTest)
#include "bingo_page_test.moc"
