#include "games/dice/model/dice_game.h"
#include "phones/messages.h"
#include "support/suite.h"
#include "support/test_phone.h"
#include <QJsonDocument>

using namespace madang;
using namespace madang::dice;
using namespace madang::test;

namespace {

/// Starts a game with this roll under the first player's cup.
void seat(const WindowDriver& app, const Players& players, int roll) {
    auto& game = app.model<DiceGame>();
    QJsonObject save = game.snapshot()();
    save["history"] =
        History(Playthrough<Rules>({numbered(players), BeatenClaim::IsFree, *Value::ofNumber(roll), 2})).toJson();
    game.prepareRestore(save)();
    waitUntil([&] { return !game.isHoldingBack(); }, "the roll");
}

/// Seats just the guests, in the order in which they joined.
void seatGuests(const WindowDriver& app, int roll) {
    Players players;
    for (const Guest& guest : app.window().room().guests())
        players << guest.asPlayer();
    seat(app, players, roll);
}

} // namespace

class DicePhonesTest : public QObject {
    Q_OBJECT

private slots:
    void guestsTakeTheComputersSeatsAndPlayToTheEnd() {
        const WindowDriver app("dice");
        const QString link = invite(app);
        TestPhone ann(link, "Ann");
        TestPhone bo(link, "Bo");
        TestPhone cy(link, "Cy");
        const auto& game = app.model<DiceGame>();
        QTRY_COMPARE(std::ranges::count_if(game.players(), &Player::isGuest), 3);
        QCOMPARE(game.players().size(), 4);

        seatGuests(app, 62);
        QTRY_COMPARE(ann.text("title"), "Your claim");
        QCOMPARE(ann.screen()["trays"][0]["pips"], QJsonArray({6, 2}));
        QVERIFY(bo.screen()["trays"].toArray().isEmpty());
        QCOMPARE(bo.ask(bo.tapMessage(3))["type"], "refused");
        playByPhone(app, {&ann, &bo, &cy}, 1);
        app.press("End");
        QTRY_COMPARE(cy.screen()["buttons"][0]["text"], "Play again");
        QTRY_COMPARE(bo.taps().size(), 1);
        const QJsonObject alsoAgain = bo.tapMessage(bo.taps().first());
        cy.tap(cy.taps().first());
        QCOMPARE(bo.ask(alsoAgain)["type"], "refused");
        QTRY_VERIFY(game.isUntouched());
    }

    void whatOneGuestIsSentDoesNotDependOnAnothersRoll() {
        QList<QStringList> heard;
        for (const int roll : {31, 42}) {
            const WindowDriver app("dice");
            seat(app, Players(2), 31); // computers would use up more or fewer rolls while the phones join
            app.model<DiceGame>().demonstrate(0, {Choice::Kind::Claim}); // a game that has begun seats nobody by itself
            app.press("End");
            const QString link = invite(app);
            TestPhone ann(link, "Ann");
            TestPhone bo(link, "Bo");
            seatGuests(app, roll);
            QTRY_COMPARE(ann.text("title"), "Your claim");
            QTRY_VERIFY(bo.text("title").contains("Ann"));
            // Timing decides whether a passing screen is sent at all, so this takes every one that could be.
            const Room& room = app.window().room();
            QStringList screens;
            const auto noteScreen = [&] {
                QJsonObject message = phones::messageOf(room.displayFor(room.guests().last(), Language::English));
                message.remove("question");
                screens << QJsonDocument(message).toJson(QJsonDocument::Compact);
            };
            noteScreen();
            const QObject listener;
            connect(&room, &Room::displaysChanged, &listener, noteScreen);
            ann.tap(5);
            QTRY_COMPARE(bo.taps().size(), 2);
            bo.tap(bo.taps().first());
            QTRY_COMPARE_WITH_TIMEOUT(bo.text("title"), "Your claim", 30'000);
            screens.removeDuplicates();
            heard << screens;
        }
        QVERIFY(heard[0].size() >= 4);
        QCOMPARE(heard[0], heard[1]);
    }

    void aPhoneWaitsForTheWindow() {
        const WindowDriver app("dice", Motion::Normal);
        const QString link = invite(app);
        TestPhone ann(link, "Ann");
        TestPhone bo(link, "Bo");
        seatGuests(app, 31);
        QTRY_COMPARE(ann.text("title"), "Your claim");
        ann.tap(10);
        QTRY_COMPARE(bo.taps().size(), 2);
        bool early = false;
        connect(&ann.socket(), &QWebSocket::textMessageReceived, &ann, [&](const QString& text) {
            const bool hasWords = text.contains("was a bluff");
            early = early || hasWords != text.contains(R"("figure":"9")") ||
                    (hasWords && !app.log().contains("was a bluff"));
        });
        bo.tap(bo.taps().last());
        QTRY_COMPARE_WITH_TIMEOUT(ann.text("stamp"), "BLUFF!", 30'000);
        QTRY_COMPARE(bo.screen()["prelude"]["title"], "You win 1 point!");
        QCOMPARE(bo.screen()["prelude"]["trays"][1]["pips"], QJsonArray({3, 1}));
        QVERIFY(!early);
    }

    void computersGoOnWhileInviteIsOpen() {
        const WindowDriver app("dice");
        TestPhone ann(invite(app), "Ann");
        app.press("Ctrl+Shift+I");
        QVERIFY(app.dialog());
        seat(app, {{PlayedBy::Easy}, app.window().room().guests().first().asPlayer()}, 62);
        QTRY_COMPARE_WITH_TIMEOUT(ann.taps().size(), 2, 30'000);
        QVERIFY(app.dialog());
    }

    void aDisplayIsInTheLanguageThatIsAskedForAndTheWindowKeepsItsOwn() {
        const WindowDriver app("dice");
        const QString link = invite(app);
        TestPhone ann(link, "Ann");
        const Room& room = app.window().room();
        seat(app, {room.guests().first().asPlayer(), {}}, 62);
        QTRY_COMPARE(ann.text("title"), "Your claim");
        QCOMPARE(ann.ask({{"type", "language"}, {"language", "ko"}})["subtitle"], "거짓말 주사위 · 1/4라운드");
        app.press("End");
        QCOMPARE(app.text("heading"), "Ann's turn");
        QVERIFY(TestPhone(link, "Bo", "zh_CN").text("subtitle").startsWith("诈唬骰子"));
        QCOMPARE(QLocale().language(), QLocale::English);
    }

    void theSeatOfSomeoneAwayIsLentAndGivenBack() {
        WindowDriver app("dice");
        const QString link = invite(app);
        TestPhone ann(link, "Ann");
        TestPhone bo(link, "Bo");
        seatGuests(app, 62);
        ann.drop();
        QTRY_VERIFY_WITH_TIMEOUT(app.notices().contains("Ann is away"), 30'000);
        app.follow("Give it to a computer");
        QTRY_COMPARE_WITH_TIMEOUT(bo.taps().size(), 2, 30'000);
        ann.reconnect();
        const Room& room = app.window().room();
        QCOMPARE(room.session()->standInFor(room.guests().first().id), StandIn::Nobody);

        // The host is restarted on another tab, and the game goes on there unseen.
        app.press("Ctrl+1");
        app.restart();
        QCOMPARE(invite(app), link);
        bo.reconnect();
        QTRY_COMPARE(bo.taps().size(), 2);
        bo.tap(bo.taps().first());
        QTRY_COMPARE_WITH_TIMEOUT(bo.text("title"), "Your claim", 30'000);
    }
};

MADANG_SUITE(DicePhonesTest)
#include "dice_phones_test.moc"
