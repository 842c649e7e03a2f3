#include "games/bridge/model/bridge_model.h"
#include "games/bridge/model/play/easy_player.h"
#include "games/bridge/view/play/felt.h"
#include "support/suite.h"
#include "support/window_driver.h"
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
        app.paste(twoBoards);
        app.press("F2 F5 End");
        const QList<Board> boards = app.model<BridgeModel>().document().boards();
        QCOMPARE(app.text("heading"), "Choose the contract");
        QVERIFY(app.text("lessonLabel").contains("trumps are a suit"));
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
        app.paste(twoBoards);
        app.press("F5 End");
        clickNamed(app, "Game in ♠");
        app.press("End");
        const View before = gameOf(app).homeView();
        clickNamed(app, spokenName(*Card::named(u"SA")));
        QCOMPARE(app.text("subheading"), "It is dummy's turn. Play a card at the top.");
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

    void aNewcomerPlaysWithoutSeeingTheHandsAndComesBack() {
        const WindowDriver app("bridge");
        app.click("playButton");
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
