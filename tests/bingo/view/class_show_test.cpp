#include "games/bingo/model/bingo_game.h"
#include "games/bingo/view/classroom/caller_board.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

using namespace madang;
using namespace madang::bingo;
using namespace madang::test;

namespace {

Classroom& startClass(const WindowDriver& app) {
    Chance chance(1);
    Classroom& classroom = app.model<BingoGame>().classroom();
    classroom.load({"", Pool{12}, dealClassCards({{3}, 24}, 12, chance), 1});
    return classroom;
}

} // namespace

class ClassShowTest : public QObject {
    Q_OBJECT

private slots:
    void aVerdictIsAlwaysOfTheNumberInTheBox() {
        const WindowDriver app("bingo");
        Classroom& classroom = startClass(app);
        while (!classroom.round().isOver())
            classroom.callNext();
        app.click("cardBox");
        app.press("2");
        QVERIFY(app.text("checkVerdict").startsWith("Card 2: Bingo!"));
        app.press("5");
        QCOMPARE(app.text("checkVerdict"), "There is no card 25.");
        app.press("Backspace Backspace 7 Return");
        QCOMPARE(classroom.winners(), QList{7});
        app.click("roundButton");
        QVERIFY(app.find<QLineEdit>("cardBox").text().isEmpty() && !app.text("checkVerdict").contains("Card"));
    }

    void theShowHasOnlyTheBoardAndNamesOnlyWinners() {
        const WindowDriver app("bingo");
        Classroom& classroom = startClass(app);
        app.window().room().open({});
        app.window().room().add({GuestId{1}, "Mina"});
        app.click("showButton");
        const auto& board = app.find<CallerBoard>();
        QTRY_COMPARE(board.size(), app.window().size());

        const auto claim = [&] { classroom.act({0, classroom.question(), {PupilChoice::Kind::Claim}}); };
        for (const int cell : {0, 1, 2})
            classroom.act({0, classroom.question(), {PupilChoice::Kind::Mark, cell}});
        claim();
        QCOMPARE(board.spotName(0), "Card 25: not yet. It has 0 lines of 1.");
        app.press("Space");
        QCOMPARE(classroom.round().called, 0);
        while (!classroom.round().isOver())
            app.press("Space");
        claim();
        app.press("3 Return");
        QVERIFY(board.spotName(0).endsWith("1. Mina\n2. No. 3"));

        app.press("Esc Esc");
        QTRY_VERIFY(app.window().menuBar()->height() > 0);
        app.click("pupilsButton");
        QCOMPARE(app.find<QTreeWidget>("pupils").topLevelItem(0)->text(2), "Bingo!");
        QVERIFY(app.text("stumbles").contains("(1 pupil)") && app.text("stumbles").endsWith("wrongly: none"));
    }
};

MADANG_SUITE(ClassShowTest)
#include "class_show_test.moc"
