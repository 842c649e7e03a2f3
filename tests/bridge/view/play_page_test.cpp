#include "games/bridge/model/bridge_model.h"
#include "games/bridge/model/play/easy_player.h"
#include "games/bridge/view/play/bidding_table.h"
#include "games/bridge/view/play/felt.h"
#include "support/people.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include <QAbstractButton>
#include <QRadioButton>

using namespace madang;
using namespace madang::bridge;
using namespace madang::test;

namespace {

constexpr auto twoBoards = R"([Board "1"][Declarer "S"][Contract "4S"]
[Deal "N:K84.AQ5.J963.T92 J9.T98.KQ87.J764 AQT52.K63.A4.K85 763.J742.T52.AQ3"]
[Play "W"]
H2 HA H8 H3
*

[Board "2"][Deal "N:.AKQJT98765432.. ..AKQJT98765432. AKQJT98765432... ...AKQJT98765432"])";

PlayGame& gameOf(const WindowDriver& app) {
    return app.model<BridgeModel>().play();
}

void clickNamed(const WindowDriver& app, const QString& start) {
    const auto& felt = app.find<Felt>();
    for (int spot = 0; spot < felt.spotCount(); ++spot) {
        if (felt.spotName(spot).startsWith(start))
            return app.clickSpot(spot);
    }
    QFAIL(qPrintable("No spot " + start));
}

} // namespace

class PlayPageTest : public QObject {
    Q_OBJECT

private slots:
    void minibridgeIsPlayedByKeysAndCounts() {
        WindowDriver app("bridge");
        app.paste(QString(twoBoards).remove("[Contract \"4S\"]"));
        app.press("F2 F5 End");
        const QList<Board> boards = app.model<BridgeModel>().document().boards();
        QCOMPARE(app.text("heading"), "Choose the contract");
        QVERIFY(app.notices().contains("a trick is one card"));
        app.follow("Next");
        QVERIFY(app.notices().contains("An ace counts 4"));
        app.press("H Return End");
        QCOMPARE(app.text("contractLabel"), "Game in ♠");
        app.press("Del Ctrl+T");
        for (int presses = 0; presses < 60 && !gameOf(app).actors().isEmpty(); ++presses)
            app.press("Right Return End");
        QVERIFY(app.banner().contains("Tricks for declarer"));
        QTRY_COMPARE(app.window().records().scoreOf("bridge").played(), 1);

        app.click("bannerMain");
        app.press("End");
        QVERIFY(app.banner().contains("20 points each"));
        app.press("Return");
        QVERIFY(app.text("place").startsWith("Board 3"));
        QVERIFY(app.text("runLabel").startsWith("Total after 1 deal:"));
        app.click("backButton");
        QVERIFY(app.model<BridgeModel>().document().boards() == boards);
        app.press("Del");
        QCOMPARE(app.model<BridgeModel>().document().boards().size(), 1);
    }

    void anIllegalCardSaysWhyAndTheGameResumes() {
        WindowDriver app("bridge");
        app.paste(QString(twoBoards).remove("[Contract \"4S\"]"));
        app.press("F5 End");
        clickNamed(app, "Game in ♠");
        app.press("End");
        const View before = gameOf(app).homeView();
        clickNamed(app, spokenName(*Card::named(u"SA")));
        QCOMPARE(app.text("subheading"), "It is your partner's turn, so play from that hand.");
        clickNamed(app,
                   spokenName(cardsOf(before.sight.hands[Seat::North]->without(before.sight.legalCards())).first()));
        QVERIFY(app.text("subheading").startsWith("You must follow suit"));

        app.restart();
        QCOMPARE(app.text("heading"), "Play from dummy");
        QVERIFY(gameOf(app).homeView().sight.play == before.sight.play);
        app.press("Ctrl+Z");
        QCOMPARE(app.text("heading"), "Choose the contract");
    }

    void aRecordedPlayIsSteppedThroughAndLeft() {
        WindowDriver app("bridge");
        app.paste(twoBoards);
        app.press("Shift+F5");
        app.click("exploreButton");
        app.answer("Start");
        app.press("PgDown PgDown");
        QVERIFY(app.log().startsWith("North plays ♥A."));
        if (gameOf(app).hasSolver())
            QTRY_COMPARE_WITH_TIMEOUT(gameOf(app).values().size(), 3, 60'000);
        clickNamed(app, spokenName(*Card::named(u"HT")));
        app.press("PgDown");
        QCOMPARE(gameOf(app).moveCount(), 3);
        QCOMPARE(app.text("heading"), "South to play");
    }

    void aRecordedContractIsPlayedAndAnotherSetIsNamed() {
        const WindowDriver app("bridge");
        app.paste(twoBoards);
        QCOMPARE(app.find<QAbstractButton>("playButton").text(), "Play it in 4♠ by S");
        app.press("F5 End");
        QCOMPARE(app.text("contractLabel"), "4♠ by S");
        app.click("backButton");
        app.press("Space");
        app.finishWork();
        QVERIFY(app.find<QAbstractButton>("resumeButton").text().startsWith("Go on with board 1 of"));
    }

    void aTableWithGuestsStaysUntilThePersonPlaysAlone() {
        WindowDriver app("bridge");
        addPeople(app, {"Mina", "Jun"});
        PlayGame& game = app.model<BridgeModel>().play();
        Players table = game.lastTable();
        const Players alone = table;
        table.first() = {PlayedBy::Person, "Guest", 2, static_cast<GuestId>(1), Character::Pig};
        game.seat(table);
        game.playFresh({Mode::Bridge});
        app.click("person1");
        QVERIFY(game.isShared());

        game.seat(alone);
        game.playMatch(4, {Mode::Bridge});
        const std::uint64_t juns = game.match()->seed;
        app.restart();
        QCOMPARE(gameOf(app).match()->seed, juns);
        app.click("person0");
        QVERIFY(!gameOf(app).match());
    }

    void eachPersonHasTheirOwnMatch() {
        WindowDriver app("bridge");
        addPeople(app, {"Mina", "Jun"});
        app.press("Down Return");
        app.answer("Start");
        const std::uint64_t match = gameOf(app).match()->seed;
        app.click("person1");
        QVERIFY(!gameOf(app).hasBegun() && !gameOf(app).isOpen());
        app.restart();
        app.click("person0");
        QCOMPARE(gameOf(app).match()->seed, match);
        QVERIFY(app.text("place").startsWith("Match · board 1 of 4"));
    }

    void aMatchIsBidAndPlayedByKeysAlone() {
        WindowDriver app("bridge");
        app.press("Down Return");
        app.answer("Start");
        for (int board = 1; board <= 4; ++board) {
            QVERIFY(app.text("place").startsWith(QString("Match · board %1 of 4").arg(board)));
            for (int presses = 0; presses < 120 && !gameOf(app).actors().isEmpty(); ++presses)
                app.press(gameOf(app).homeView().isBidding ? "End H Return End" : "Right Return End");
            QVERIFY(app.banner().contains("the other table"));
            if (board == 2)
                app.restart();
            if (board < 4)
                app.press("Return");
        }
        QVERIFY(app.banner().contains("match"));
        QTRY_COMPARE(app.window().records().scoreOf("bridge", matchOpponent).played(), 1);
        app.press("Return Ctrl+Z");
        QVERIFY(app.notices().contains("the deal before: board 4"));
    }

    void aCallIsExplainedBeforeItIsMadeUnlessTheCoachIsOff() {
        const WindowDriver app("bridge");
        app.paste(R"([Dealer "N"][Deal "N:AQ8.K63.KQ74.Q85 JT97.T98.JT9.JT9 K532.AQ2.A83.743 64.J754.652.AK62"])");
        app.press("Shift+F5");
        app.click("bridgeButton");
        app.answer("Start");
        app.press("End 2");
        const auto& table = app.find<BiddingTable>();
        QVERIFY(
            table.spotName(table.cursorSpot()).startsWith("2♣: Stayman · It is used to ask for a four-card major."));
        QVERIFY(table.spotName(0).contains("15–17 points, balanced"));
        QCOMPARE(app.text("contractLabel"), "28–30 points");
        QCOMPARE(app.find<QAction>("hintAction").shortcuts(), (QList<QKeySequence>{Qt::Key_H, Qt::Key_F2}));
        app.press("H");
        QVERIFY(app.notices().contains("13 points and 4 cards in ♠, so ask for a four-card major with 2♣."));
        app.trigger("coachAction");
        QVERIFY(!table.spotName(0).contains("points"));
    }

    void aClaimIsRefusedAndAConcessionTaken() {
        const WindowDriver app("bridge");
        app.paste(twoBoards);
        app.press("F5 End C Return");
        QVERIFY(app.text("subheading").startsWith("Not yet: only"));
        app.press("C 0 Return");
        QVERIFY(app.banner().contains("10 tricks short"));
    }

    void aHandAtASharedScreenShowsOnlyWhileItIsHeld() {
        const WindowDriver app("bridge");
        gameOf(app).seat(
            numbered({{PlayedBy::Person, "Ann"}, {PlayedBy::Person, "Bo"}, {PlayedBy::Easy}, {PlayedBy::Easy}}));
        gameOf(app).playFresh({Mode::Bridge});
        app.press("End");
        QVERIFY(app.text("subheading").startsWith("Hold Space"));
        app.hold("Space", 1);
        QVERIFY(app.text("subheading").startsWith("You hold"));
        app.press("Space");
        QVERIFY(app.text("subheading").startsWith("Hold Space"));
    }

    void aNewcomerPlaysWithoutSeeingTheHandsAndComesBack() {
        const WindowDriver app("bridge");
        app.press("Return");
        while (gameOf(app).actors().isEmpty())
            app.press("F5");
        const Deal deal = gameOf(app).board().deal;
        app.click("backButton");
        QVERIFY(app.model<BridgeModel>().document().boards().isEmpty());
        app.click("resumeButton");
        QVERIFY(gameOf(app).isOpen() && gameOf(app).board().deal == deal);
    }
};

MADANG_SUITE(PlayPageTest)
#include "play_page_test.moc"
