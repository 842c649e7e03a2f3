#include "games/bridge/model/bridge_model.h"
#include "games/bridge/model/set/board_edits.h"
#include "games/bridge/view/set/bridge_board.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace madang;
using namespace madang::bridge;
using namespace madang::test;

namespace {

void dealRecipe(const WindowDriver& app, const QString& keys, const QString& recipe, const QString& button) {
    app.press(keys);
    app.find<QSpinBox>("boardsBox").setValue(8);
    app.choose("recipeBox", app.find<QComboBox>("recipeBox").findText(recipe));
    app.answer(button);
    app.finishWork();
}

} // namespace

class LessonPageTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonIsMadeFromStartToPdf() {
        WindowDriver app("bridge");
        const auto boards = [&] { return app.model<BridgeModel>().document().boards(); };
        app.press("F2");
        dealRecipe(app, "Ctrl+Shift+N", "Stayman", "Deal");
        QCOMPARE(app.text("originTitle"), "Stayman, North");
        dealRecipe(app, "Ctrl+D", "A major-suit game", "Deal and add");
        QCOMPARE(app.text("heading"), "Board 9 of 16");

        app.press("Del PgUp Del Ctrl+Shift+T");
        app.trigger("renumberAction");
        app.press("Ctrl+Shift+T"); // a second time turns them no further
        QCOMPARE(boards().size(), 14);
        for (int index = 0; index < 7; ++index) {
            const Hand opener = boards()[index].deal[clockwise(Seat::North, index)];
            QVERIFY(isBalanced(opener.shape()) && Range({15, 17}).contains(opener.points()));
            QCOMPARE(boards()[index].dealer, clockwise(Seat::North, index));
        }
        QCOMPARE(app.text("originTitle"), "A major-suit game, West");

        const Deal before = app.model<BridgeModel>().document().board()->deal;
        const Card one = cardsOf(before[Seat::West]).last();
        app.drag(BridgeBoard::spotOf(one), BridgeBoard::spotOf(cardsOf(before[Seat::South]).first()));
        QVERIFY(one.isIn(app.model<BridgeModel>().document().board()->deal[Seat::South]));

        app.press("Ctrl+E");
        app.find<QPlainTextEdit>("noteEdit").insertPlainText("Draw <b>trumps</b>");
        QTest::keyClicks(&app.find<QLineEdit>("eventEdit"), "Friday");
        app.answer("Apply");
        const QList<Board> lesson = boards();
        app.restart();
        QVERIFY(boards() == lesson);
        QCOMPARE(app.text("noteLabel"), "Draw <b>trumps</b>");

        app.press("Ctrl+P");
        if (app.model<BridgeModel>().analysis().canAnalyse())
            app.answer("Go on without");
        app.choose("layoutBox", 1);
        app.answer("Save as PDF…");
        app.press("Return");
        QTRY_VERIFY_WITH_TIMEOUT(app.notices().contains("Saved"), 60'000);
        QCOMPARE(contentOf(app.path("Documents/Madang/Friday.pdf")).count("/Type /Page\n"), 7);
    }

    void cardsAreSwappedByKeysAndTheBoardIsAnalysedAgain() {
        const WindowDriver app("bridge");
        const auto& model = app.model<BridgeModel>();
        app.paste("[Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -\"]");
        app.finishWork();
        QCOMPARE(app.text("originTitle"), "Pasted in");
        app.press("F6 Return Down Return");
        QCOMPARE(model.document().board()->deal[Seat::North].length(Suit::Spades), 12);
        if (!model.analysis().canAnalyse())
            QSKIP("This build has no DDS");
        QTRY_VERIFY_WITH_TIMEOUT(model.document().board()->analysis, 60'000);
        QCOMPARE(model.document().board()->analysis->tricksOf(Seat::North, Strain::Spades), 11);
    }

    void aLessonWithAuctionsKeepsThroughAFile() {
        const WindowDriver app("bridge");
        const SetDocument& set = app.model<BridgeModel>().document();
        app.press("Ctrl+Shift+N 4");
        app.click("quietBox");
        app.click("auctionButton");
        app.press("2 Right Right Right Return Right Return");
        app.answer("Apply");
        app.answer("Deal");
        app.finishWork();
        app.press("Ctrl+Shift+B");
        app.finishWork();
        app.press("Ctrl+Shift+T");
        for (const Board& board : set.boards())
            QVERIFY(isStandard(board) && namesOf(board.record.auction).startsWith("2S Pass") &&
                    isFinished(board.record.auction));

        const QString path = app.path("lesson.pbn");
        app.model<BridgeModel>().document().editBoard([](Board& board) { board.record.note = "Count your trumps"; });
        QVERIFY(!writeFile(path, app.model<BridgeModel>().document().draft("pbn").bytes()));
        app.press("Ctrl+Z Ctrl+Z Ctrl+Z");
        app.drop(path);
        app.finishWork();
        const Board before = *set.board();
        app.press("Ctrl+R");
        app.finishWork();
        QVERIFY(set.board()->deal != before.deal);
        QCOMPARE(set.board()->record.note, "Count your trumps");
        QVERIFY(namesOf(set.board()->record.auction).startsWith("2S Pass"));
        QVERIFY(!app.notices().contains("dropped"));

        app.press("Ctrl+B");
        app.click("clearButton");
        app.answer("Apply");
        QVERIFY(!set.board()->record.tellsOfPlay());
        app.press("Ctrl+Z");
        QVERIFY(set.board()->record.contract);
    }

    void aSeedIsUsedOnceAndARecipeIsKept() {
        WindowDriver app("bridge");
        const auto deal = [&] { return app.model<BridgeModel>().document().board()->deal; };
        app.press("F2 Ctrl+Shift+N");
        app.find<QLineEdit>("seedEdit").setText("7");
        app.find<QLineEdit>("pointsE").setText("１０~12");
        app.click("orE");
        app.find<QLineEdit>("majorEElse").setText("6+");
        QVERIFY(app.text("status").startsWith("East has 10–12 points, or else at least 6 cards in a major."));
        app.answer("Keep as a recipe…");
        QTest::keyClicks(app.dialog()->findChild<QLineEdit*>(), "Mine");
        app.answer("Keep");
        app.answer("Deal");
        app.finishWork();
        const Deal seeded = deal();
        QVERIFY(app.text("originLines").endsWith("Seed 7."));

        app.restart();
        app.press("Space");
        app.finishWork();
        QVERIFY(deal() != seeded);
        QCOMPARE(app.text("originTitle"), "Mine");
        app.press("Ctrl+Shift+N");
        app.answer("Use 7 again");
        app.answer("Deal");
        app.finishWork();
        QVERIFY(deal() == seeded);
    }

    void aFileIsAddedWithoutReplacingTheSet() {
        const WindowDriver app("bridge");
        app.press("F2 Space");
        app.finishWork();
        put(app.path("more.lin"), "md|3SAKQJT98765432,HAKQJT98765432,DAKQJT98765432|mb|7D|mb|p|mb|p|mb|p|");
        app.press("Ctrl+Shift+O");
        app.pickFile(app.path("more.lin"));
        app.finishWork();
        QCOMPARE(app.text("heading"), "Board 2 of 2");
        QCOMPARE(app.text("originTitle"), "From “more.lin”");
        QCOMPARE(app.text("recordLabel"), "Contract: 7♦ by N.");
        app.press("Ctrl+R");
        app.finishWork();
        app.follow("Undo");
        QCOMPARE(app.text("recordLabel"), "Contract: 7♦ by N.");
        app.press("Ctrl+Up");
        QVERIFY(app.model<BridgeModel>().document().boards().first().record.contract);
    }
};

MADANG_SUITE(LessonPageTest)
#include "lesson_page_test.moc"
