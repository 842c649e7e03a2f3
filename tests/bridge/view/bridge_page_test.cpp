#include "games/bridge/model/bridge_model.h"
#include "games/bridge/model/formats/board_file.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

using namespace madang;
using namespace madang::test;
using bridge::BridgeModel;
using bridge::Seat;

namespace {

constexpr auto goodDealTag = "[Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -\"]\n";

} // namespace

class BridgePageTest : public QObject {
    Q_OBJECT

private slots:
    void aSetToOrderComesBackAfterARestartAndADealCanBeUndone() {
        WindowDriver app("bridge");
        app.click("requestButton");
        app.find<QSpinBox>("boardsBox").setValue(20);
        app.find<QLineEdit>("eventEdit").setText("<b>Club");
        app.find<QPushButton>("handsN").menu()->actions()[1]->trigger();
        app.answer("Deal");
        QTRY_COMPARE(app.text("heading"), "Board 1 of 20");
        app.press("PgDown Right");
        app.press("F2");
        const QList<bridge::Board> set = app.model<BridgeModel>().document().boards();
        for (const bridge::Board& board : set)
            QVERIFY(bridge::isBalanced(board.deal[Seat::North].shape()) &&
                    Range({15, 17}).contains(board.deal[Seat::North].points()));

        app.restart();
        QCOMPARE(app.text("heading"), "Board 3 of 20");
        app.press("Space");
        QTRY_VERIFY(app.model<BridgeModel>().document().boards() != set);
        app.press("Ctrl+Z");
        QVERIFY(app.model<BridgeModel>().document().boards() == set);

        app.press("Ctrl+Shift+P");
        if (app.model<BridgeModel>().analysis().canAnalyse())
            app.answer("Go on without");
        app.pickFile("records");
        QTRY_VERIFY_WITH_TIMEOUT(app.notices().contains("Saved"), 60'000);
        QCOMPARE(contentOf(app.path("Documents/Madang/records.pdf")).count("/Type /Page\n"), 2);
    }

    void aClashIsNamedInTheForm() {
        const WindowDriver app("bridge");
        app.click("requestButton");
        for (const char* field : {"pointsN", "pointsS"})
            app.find<QLineEdit>(field).setText("21+");
        QVERIFY(app.text("status").contains("at least 42 HCP"));
        app.answer("Deal");
        QVERIFY(app.dialog());
    }

    void aFileFindsItsTabAndBadBoardsAreNamed() {
        const WindowDriver app("editor");
        put(app.path("deals.txt"), QByteArray(goodDealTag) + "\n[Deal \"N:AA... - - -\"]");
        app.drop(app.path("deals.txt"));
        QCOMPARE(app.tab(), "bridge");
        QTRY_VERIFY(app.notices().contains("Board 2 on line 3"));
        app.paste("nothing here");
        QTRY_VERIFY(app.notices().contains("no complete deal"));
        app.press("Ctrl+C");
        QVERIFY(QApplication::clipboard()->text().contains("♠ AKQJ1098765432"));
    }

    void everySkippedBoardCanBeListed() {
        const WindowDriver app("bridge");
        app.paste(QByteArray(goodDealTag) + QByteArray("\n[Deal \"N:AA... - - -\"]\n").repeated(10));
        QTRY_VERIFY(app.notices().contains("7 more warnings"));
        app.follow("List all…");
        const QAbstractItemModel* list = app.find<QListView>("skippedList").model();
        QCOMPARE(list->rowCount(), 10);
        QVERIFY(list->index(9, 0).data().toString().contains("Board 11 on line 21"));
    }

    void hiddenHandsHideTheirFiguresAndTheAnalysis() {
        const WindowDriver app("bridge");
        app.paste(goodDealTag);
        QTRY_COMPARE(app.text("heading"), "Board 1");
        app.finishWork();
        if (!app.model<BridgeModel>().analysis().canAnalyse()) {
            QVERIFY(app.text("parLabel").contains("without the DDS library"));
            QSKIP("This build has no DDS");
        }
        QTRY_VERIFY_WITH_TIMEOUT(app.text("parLabel").contains("7♠"), 60'000);
        app.press("F3");
        QVERIFY(!WindowDriver::allTexts(app.page()).join(' ').contains(QRegularExpression("10 points|7♠|♠ 13")));
        app.press("Up Right Down");
        QVERIFY(!app.find<QWidget>("tricks").isVisible());
        app.clickSpot(bridge::indexOf(Seat::West));
        QVERIFY(app.find<QWidget>("tricks").isVisible());
    }

    void printingAfterTheAnalysisEndsWithAChangeOfSet() {
        const WindowDriver app("bridge");
        auto& model = app.model<BridgeModel>();
        if (!model.analysis().canAnalyse())
            QSKIP("This build has no DDS");
        model.dealer().deal({.boards = 1000});
        QTRY_COMPARE(model.document().boards().size(), 1000);
        app.press("Ctrl+Shift+P");
        app.answer("Analyse first");
        app.paste(goodDealTag);
        app.answer("Don't save");
        QTRY_VERIFY_WITH_TIMEOUT(model.document().boards().size() == 1 && model.document().board()->analysis, 60'000);
        app.finishWork();
        QVERIFY(!app.dialog());
    }
};

MADANG_SUITE(BridgePageTest)
#include "bridge_page_test.moc"
