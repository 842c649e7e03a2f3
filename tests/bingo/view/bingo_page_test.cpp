#include "bingo/duel.h"
#include "games/bingo/model/bingo_game.h"
#include "games/bingo/view/bingo_board.h"
#include "support/games.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "widgets/page/playback.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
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
        QCOMPARE(app.model<BingoGame>().moveCount(), 0);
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
        app.answer("Start");
        QVERIFY(viewOf(app).cards != cards);
        app.press("Ctrl+Z");
        QVERIFY(viewOf(app).cards == cards && viewOf(app).position.called.contains(5));
    }

    void optionsAreRememberedAndAHiddenCardStaysHidden() {
        WindowDriver app("bingo");
        QCOMPARE(app.model<BingoGame>().options().players[computersSeat].playedBy, PlayedBy::Normal);
        app.choose("levelBox", 2);
        app.click("newButton");
        app.choose("cardsBox", 1);
        app.choose("firstBox", 0);
        app.answer("Start");
        app.restart();
        const auto& game = app.model<BingoGame>();
        QVERIFY(game.options().players[computersSeat].playedBy == PlayedBy::Hard && viewOf(app).terms.hidden &&
                viewOf(app).terms.first == computersSeat);
        QCOMPARE(app.find<BoardWidget>().spotName(25), "Bear: the card is face down");
        const QList<Card> cards = truthOf(game).setup.cards;
        app.more("rematchAction");
        QVERIFY(truthOf(game).setup.cards == cards && viewOf(app).terms.first == personsSeat);
    }

    void aCardIsArrangedByClickingTypingAndDragging() {
        const WindowDriver app("bingo");
        app.more("arrangeAction");
        app.clickSpot(0);
        app.press("Right 3 0 Return");
        QCOMPARE(app.text("refusal"), "“30” is not a number from 1 to 25.");
        app.press("2 5 Return");
        app.drag(0, 24);
        app.answer("Fill the rest at random");
        app.answer("Use this card");
        QCOMPARE(viewOf(app).cards[personsSeat]->numberAt(1), 25);
        QCOMPARE(viewOf(app).cards[personsSeat]->numberAt(24), 1);

        const std::optional<Card> arranged = viewOf(app).cards[personsSeat];
        app.click("newButton");
        app.choose("cardsBox", 1);
        app.answer("Start");
        QVERIFY(viewOf(app).terms.hidden && viewOf(app).cards[personsSeat] == arranged);
        app.more("arrangeAction");
        app.answer("Use this card");
        QVERIFY(viewOf(app).cards[personsSeat] == arranged);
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
        QTRY_VERIFY_WITH_TIMEOUT(app.text("heading").endsWith("slipped away"), 60'000);
        const auto& board = app.find<BingoBoard>();
        const auto calls = static_cast<int>(board.scene().calls.size());
        QCOMPARE(board.scene().view.position.turn, personsSeat);
        app.press("Down Down Right");
        QCOMPARE(board.scene().calls.size(), calls + 2);
        app.clickSpot(board.spotCount() - 1);
        QVERIFY(board.scene().view.winners.contains(personsSeat));
        app.press("Up Up Right");
        QCOMPARE(app.text("heading"), "Still winning");
        app.press("Right");
        QCOMPARE(app.text("heading"), "Already lost");
        app.click("doneButton");
        QVERIFY(!app.banner().isEmpty());

        app.press("F3");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("heading").endsWith("slipped away"), 60'000);
        app.click("againButton");
        QTRY_COMPARE(game.moveCount(), calls);
        QVERIFY(game.wasHinted() && game.players()[computersSeat].playedBy == PlayedBy::Expert);
        QCOMPARE(app.text("heading"), "Your turn");
    }

    void tabGoesFromTheBoardDownThePanel() {
        const WindowDriver app("bingo");
        app.press("Esc"); // the tip
        QStringList stops;
        for (int step = 0; step < 4; ++step) {
            app.press("Tab");
            stops << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(stops, (QStringList{"levelBox", "newButton", "classButton", "hintButton"}));
    }

    void theComputerWaitsWhileItsTabIsHidden() {
        const WindowDriver app("bingo", Motion::Normal);
        auto& game = app.model<BingoGame>();
        auto& tabs = app.find<QTabWidget>("tabs");
        const auto& playback = app.find<Playback>();
        // With no events processed in between, so that the computer cannot have moved yet.
        choose(game, {7});
        tabs.setCurrentIndex(tabs.currentIndex() == 0 ? 1 : 0);
        QTRY_VERIFY(playback.isIdle());
        app.letTimePass();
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
        app.answer("Start");
        QVERIFY(viewOf(app).cards != cards);
        app.press("Ctrl+Z");
        QVERIFY(viewOf(app).cards == cards);
    }

    void twoChildrenTakeTurnsOnCardsThatKeepTheirSides() {
        const WindowDriver app("bingo");
        app.click("newButton");
        app.find<QWidget>("seat1").findChild<QComboBox*>("controlBox")->setCurrentIndex(0);
        app.choose("sizeBox", 0);
        app.choose("poolBox", 1);
        app.answer("Animals");
        app.answer("Use these words");
        QVERIFY(!app.find<QWidget>("cardsBox").isVisible());
        QCOMPARE(app.find<QComboBox>("firstBox").itemText(2), "Player 2");
        app.answer("Start");
        auto& board = app.find<BoardWidget>();
        QVERIFY(board.spotName(0).startsWith("Player 1"));
        const QString word = viewOf(app).pool.textOf(viewOf(app).cards[0]->numberAt(2));
        const QRect firstCell = board.spotGeometry(0);
        QInputMethodEvent typed;
        typed.setCommitString(word);
        QApplication::sendEvent(&board, &typed);
        app.press("Return");
        QCOMPARE(app.log(), "Player 1 called " + word);
        QCOMPARE(board.spotGeometry(9), firstCell);
        QVERIFY(board.spotName(0).startsWith("Player 2"));
        app.press("F2");
        QVERIFY(app.notices().contains("need two players whose cards"));
    }

    void aSetThatChangesOnDiskLeavesTheRoundAloneUntilTheTeacherChooses() {
        const WindowDriver app("bingo");
        const auto fileOf = [](std::uint64_t seed) {
            Chance chance(seed);
            Classroom other(chance);
            other.load({"Monday", {}, {Card::shuffled(chance)}, 1});
            return other.draft("bingo").bytes();
        };
        put(app.path("a.bingo"), fileOf(1));
        app.drop(app.path("a.bingo"));
        app.finishWork();
        app.press("Space Space");
        const Classroom& classroom = app.model<BingoGame>().classroom();
        const Card printed = classroom.cardNumbered(1);
        put(app.path("a.bingo"), fileOf(2));
        QTRY_VERIFY(app.notices().contains("the printed ones no longer match"));
        QVERIFY(classroom.cardNumbered(1) == printed && classroom.round().called == 2);
        app.follow("Use that version");
        QTRY_COMPARE(app.notices(), "“a.bingo” was read again from the disk.");
        QVERIFY(classroom.cardNumbered(1) != printed);
    }

    void aClassGoesFromAPastedListToACheckedWinner() {
        WindowDriver app("bingo");
        app.click("classButton");
        app.choose("sizeBox", 0);
        app.choose("poolBox", 1);
        app.paste("과일\n사과\t빨간 과일\n배\n감\n귤\n포도\n수박\n참외\n딸기\n배");
        app.press("Alt+R Up");
        QCOMPARE(app.text("wordsStatus"), "A card needs 1 more word.");
        QVERIFY(app.text("wordsNotices").endsWith("Repeats were left out: 배"));
        app.answer("Use these words");
        app.click("freeBox");
        QVERIFY(app.text("estimate").contains("first pupil wins after about"));
        app.answer("Make the cards");
        app.press("Ctrl+P");
        app.answer("Save as PDF…");
        app.pickFile(app.path("cards"));
        app.press("Ctrl+S");
        app.pickFile(app.path("monday"));
        app.finishWork();
        QCOMPARE(contentOf(app.path("cards.pdf")).count("/Type /Page\n"), 12 + 1);

        app.press("Space 1 7 Return");
        QVERIFY(app.text("checkVerdict").startsWith("Card 17: ") && !app.text("checkVerdict").contains("Bingo"));
        app.press("2 5 Return");
        QVERIFY(app.text("checkVerdict").startsWith("There is no card 25."));
        app.restart();
        const Classroom& classroom = app.model<BingoGame>().classroom();
        QCOMPARE(classroom.set()->title, "과일");
        app.press("Space Space Space Space Space Space Space Space 1 7");
        QVERIFY(classroom.round().isOver());
        QVERIFY(app.text("checkVerdict").startsWith("Card 17: Bingo! It won after"));
        app.press("Return Ctrl+N Esc");
        QVERIFY(app.find<QWidget>("classButton").isVisible());

        const std::optional<ClassSet> printed = classroom.set();
        app.quit();
        QVERIFY(QDir(app.path("data")).removeRecursively());
        app.launch();
        app.drop(app.path("monday.bingo"));
        QTRY_COMPARE(app.tab(), "bingo");
        QTRY_VERIFY(app.model<BingoGame>().classroom().set() == printed);
    }
};

MADANG_SUITE(BingoPageTest)
#include "bingo_page_test.moc"
