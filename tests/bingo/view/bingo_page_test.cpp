#include "bingo/model/bingo_game.h"
#include "support/window_driver.h"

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

    void theLevelIsRemembered() {
        WindowDriver app("bingo");
        QCOMPARE(app.model<BingoGame>().level(), Level::Normal);
        app.choose("levelBox", 2);
        app.restart();
        QCOMPARE(app.model<BingoGame>().level(), Level::Hard);
    }
};

QTEST_MAIN(BingoPageTest)
#include "bingo_page_test.moc"
