#include "games/bingo/model/bingo_game.h"
#include "games/bingo/view/bingo_board.h"
#include "support/suite.h"
#include "support/test_phone.h"

using namespace madang;
using namespace madang::bingo;
using namespace madang::test;

#include <QListWidget>

namespace {

void startHidden(const WindowDriver& app, Players players) {
    for (const Guest& guest : app.window().room().guests())
        players << guest.asPlayer();
    if (players.size() < fewestSeats)
        players << Player{};
    app.model<BingoGame>().startWith({.players = numbered(players), .target = 2, .hidden = true, .countsAloud = false});
}

int cardsInSight(const WindowDriver& app) {
    return static_cast<int>(std::ranges::count_if(app.find<BingoBoard>().scene().view.cards,
                                                  [](const auto& card) { return card.has_value(); }));
}

} // namespace

class BingoPhonesTest : public QObject {
    Q_OBJECT

private slots:
    void guestsCallInTurnFromHiddenCards() {
        const WindowDriver app("bingo");
        const QString link = invite(app);
        TestPhone ann(link, "Ann");
        TestPhone bo(link, "Bo");
        startHidden(app, {});
        app.press("Space Return");
        QCOMPARE(cardsInSight(app), 0);
        QCOMPARE(app.model<BingoGame>().moveCount(), 0);
        playByPhone(app, {&ann, &bo}, 3);
        QVERIFY(app.model<BingoGame>().view(Viewer::room()).isOver());
    }

    void someoneAtTheScreenSeesTheirCardOnlyWhileHolding() {
        WindowDriver app("bingo");
        TestPhone ann(invite(app), "Ann");
        startHidden(app, {Player{}});
        QCOMPARE(cardsInSight(app), 0);
        app.hold("Space", 3);
        QCOMPARE(cardsInSight(app), 1);
        QTest::keyRelease(app.window().windowHandle(), Qt::Key_Space);
        QCOMPARE(cardsInSight(app), 0);
        app.hold("Space", 1);
        app.clickSpot(0);
        QTRY_COMPARE(ann.taps().size(), 24);
        QCOMPARE(cardsInSight(app), 0);

        // After a restart it is the guest's turn, and until they are invited again their card is still not the
        // screen's.
        app.restart();
        QVERIFY(app.notices().contains("Ann was playing from a phone"));
        app.hold("Space", 1);
        QVERIFY(!app.find<BingoBoard>().scene().view.cards[1]);
    }

    void aHiddenCardIsPlayedByMouseAloneOrByTyping() {
        const WindowDriver app("bingo");
        TestPhone ann(invite(app), "Ann");
        startHidden(app, {Player{}});
        const auto& game = app.model<BingoGame>();
        app.click("lookButton");
        QCOMPARE(cardsInSight(app), 1);
        app.clickSpot(0);
        QTRY_COMPARE(ann.taps().size(), 24);
        QCOMPARE(cardsInSight(app), 0);
        const QList<int> free = ann.taps();
        ann.tap(free.first());
        QTRY_COMPARE(app.text("heading"), "Player 1's turn");
        app.press(QString::number(free.last()).split("", Qt::SkipEmptyParts).join(' ') + " Return");
        QCOMPARE(game.moveCount(), 3);
    }

    void theSeatOfAGuestWhoDropsOutIsPlayedAtTheScreen() {
        const WindowDriver app("bingo");
        Room& room = app.window().room();
        room.open({});
        room.add({GuestId{1}, "Ann"});
        startHidden(app, {Player{}});
        const auto& board = app.find<BingoBoard>();
        const auto callWhileLooking = [&](int seat) {
            app.hold("Space", 1);
            QVERIFY(cardsInSight(app) == 1 && board.scene().view.cards[seat]);
            app.clickSpot(board.canPress(0) ? 0 : 1);
            QTest::keyRelease(app.window().windowHandle(), Qt::Key_Space);
            QCOMPARE(app.model<BingoGame>().moveCount(), seat + 1);
        };
        callWhileLooking(0);
        room.setAway(GuestId{1}, true);
        app.follow("Play it here");
        callWhileLooking(1);
    }

    void aLookAtAnotherGameLeavesThePhonesWhereTheyAre() {
        const WindowDriver app("bingo");
        TestPhone ann(invite(app), "Ann");
        startHidden(app, {});
        const Room& room = app.window().room();
        const Session* table = room.session();
        Chance chance(1);
        app.model<BingoGame>().classroom().load({"", Pool{12}, dealClassCards({{3}, 4}, 12, chance), 1});
        QTRY_COMPARE(ann.text("subtitle"), "Class Bingo · card 5");

        app.press("Esc");
        QVERIFY(app.find<BingoBoard>().isVisible() && room.session() != table);
        app.follow("Ask them over");
        QCOMPARE(room.session(), table);
        QTRY_COMPARE(ann.text("subtitle"), "Bingo");
    }

    void aPupilMarksAndShoutsAndTheHostChecks() {
        WindowDriver app("bingo");
        Chance chance(1);
        const ClassSet set{"", Pool{12}, dealClassCards({{3}, 4}, 12, chance), 1};
        const auto classroom = [&]() -> Classroom& { return app.model<BingoGame>().classroom(); };
        classroom().load(set);
        TestPhone pupil(invite(app), "Mina");
        QTRY_COMPARE(pupil.text("subtitle"), "Class Bingo · card 5");
        QVERIFY(!set.cards.contains(classroom().cardNumbered(5)));

        for (const int cell : {0, 1, 2})
            pupil.tap(cell);
        pupil.tap(pupil.taps().last());
        QVERIFY(app.text("checkVerdict").startsWith("Mina\nCard 5: not yet"));
        QVERIFY(classroom().winners().isEmpty());
        QTRY_COMPARE(pupil.screen()["cells"][0]["look"], "wrong");

        const QJsonValue cells = pupil.screen()["cells"];
        app.restart();
        invite(app);
        pupil.reconnect();
        QTRY_COMPARE(pupil.screen()["cells"], cells);
        while (!classroom().round().isOver())
            classroom().callNext();
        QTRY_COMPARE(pupil.taps().size(), 10);
        pupil.tap(pupil.taps().last());
        QCOMPARE(app.find<QListWidget>("winnersList").item(0)->text(), "1. Mina (5)");

        const QJsonObject late = pupil.tapMessage(4);
        classroom().newRound();
        QCOMPARE(pupil.ask(late)["type"], "refused");
    }
};

MADANG_SUITE(BingoPhonesTest)
#include "bingo_phones_test.moc"
