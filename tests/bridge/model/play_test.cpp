#include "games/bridge/model/play/easy_player.h"
#include "games/bridge/model/play/minibridge.h"
#include "games/bridge/model/play/play_game.h"
#include "games/bridge/model/play/scoring.h"
#include "support/games.h"
#include "support/suite.h"
#include <QFile>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace madang;
using namespace madang::bridge;

namespace {

Card card(const char* name) {
    return *Card::named(QString(name));
}

/// North has 10 points, East 7, South 16 and West 7.
Board boardOf(const QString& deal = "K84.AQ5.J963.T92 J9.T98.KQ87.J764 AQT52.K63.A4.K85 763.J742.T52.AQ3") {
    return Board::numbered(1, dealFrom(deal));
}

/// South has every spade, and West every club.
constexpr auto fourSuits = ".AKQJT98765432.. ..AKQJT98765432. AKQJT98765432... ...AKQJT98765432";

Ruling choose(PlayGame& game, const Choice& choice) {
    return game.act({game.actors().first(), game.question(), choice});
}

bool waitForPerson(const PlayGame& game) {
    return QTest::qWaitFor([&] { return !game.isComputersTurn(); }, 120'000);
}

void playOut(PlayGame& game) {
    while (waitForPerson(game) && !game.actors().isEmpty())
        choose(game, easyCard(game.homeView().sight));
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void suitIsFollowedAndTrumpsWin() {
        const Deal deal = boardOf().deal;
        CardPlay play(Contract{4, Strain::Spades, Seat::South});
        QVERIFY(play.addLegal(cardsFrom("D2 D3 DQ DA D4 D5 D9 DK D8"), deal));
        QCOMPARE(play.legalFrom(deal[Seat::South]).size(), 11);
        play.add(card("S2"));
        QCOMPARE(play.legalFrom(deal[Seat::West]), card("DT").alone());
        QVERIFY(!play.addLegal({card("S7")}, deal));
        QVERIFY(play.addLegal(cardsFrom("DT DJ"), deal));
        QCOMPARE(play.turn(), Seat::South);
        QCOMPARE(play.declarersTricks(), 2);
    }

    void duplicateIsScoredByTheBook() {
        const QList<std::tuple<QString, int, int, int>> table{
            {"1C", 7, 70, 70},         {"2D", 10, 130, 130},   {"2H", 9, 140, 140},     {"1NT", 7, 90, 90},
            {"2NT", 9, 150, 150},      {"3NT", 9, 400, 600},   {"4S", 11, 450, 650},    {"5C", 11, 400, 600},
            {"6D", 12, 920, 1370},     {"6H", 13, 1010, 1460}, {"7NT", 13, 1520, 2220}, {"1CX", 7, 140, 140},
            {"2SX", 8, 470, 670},      {"2SX", 10, 670, 1070}, {"1NTXX", 7, 560, 760},  {"1CXX", 8, 430, 630},
            {"7NTXX", 13, 2280, 2980}, {"4S", 9, -50, -100},   {"4S", 6, -200, -400},   {"4SX", 9, -100, -200},
            {"4SX", 8, -300, -500},    {"4SX", 7, -500, -800}, {"4SX", 6, -800, -1100}, {"4SXX", 9, -200, -400},
            {"7NTXX", 0, -7000, -7600}};
        for (const auto& [name, tricks, white, red] : table) {
            QCOMPARE(duplicateScore(*Contract::named(name, Seat::South), tricks, false), white);
            QCOMPARE(duplicateScore(*Contract::named(name, Seat::South), tricks, true), red);
        }
    }

    void minibridgeIsScoredByTheBook() {
        const QList<std::tuple<QString, int, int>> table{
            {"1C", 7, 70},   {"1D", 9, 110},  {"1H", 8, 110},  {"1S", 10, 170}, {"1NT", 7, 90},  {"1NT", 9, 150},
            {"3NT", 9, 400}, {"4S", 10, 420}, {"4H", 13, 510}, {"5D", 11, 400}, {"5C", 10, -50}, {"1NT", 4, -150}};
        for (const auto& [name, tricks, score] : table)
            QCOMPARE(minibridgeParts(*Contract::named(name, Seat::South), tricks).total(), score);
    }

    void theStrongerHandOfTheStrongerSideDeclares() {
        QCOMPARE(minibridgeDeclarer(boardOf().deal, Seat::North), Seat::South);
        QVERIFY(!minibridgeDeclarer(dealFrom(fourSuits), Seat::North));
        const Deal tied = dealFrom("AKQJ.A98.765.432 T98.765.432.KQJT 765.432.AKQJ.A98 432.KQJT.T98.765");
        QCOMPARE(minibridgeDeclarer(tied, Seat::East), Seat::South);
        QCOMPARE(minibridgeDeclarer(tied, Seat::West), Seat::North);
        QCOMPARE(plainContract(tied[Seat::North] | tied[Seat::South], Seat::North).name(), "3NT");
        QCOMPARE(plainContract(boardOf().deal[Seat::North] | boardOf().deal[Seat::South], Seat::South).name(), "4S");
        QCOMPARE(plainContract(boardOf().deal[Seat::East] | boardOf().deal[Seat::West], Seat::East).name(), "1NT");
    }

    void theDealsTriedFitAllThatIsKnownAndAreEven() {
        const Deal deal = boardOf().deal;
        Sight sight{CardPlay(Contract{4, Strain::Spades, Seat::South}), {}, pointsOf(deal)};
        sight.hands[Seat::North] = deal[Seat::North];
        sight.hands[Seat::South] = deal[Seat::South];
        QVERIFY(sight.play.addLegal(
            cardsFrom("H2 HA H8 H3 HQ H9 H6 H4 H5 HT HK H7 SA S3 S4 S9 SQ S6 S8 SJ S2 S7 SK C4"), deal));
        Chance chance(3);
        int withWest = 0;
        for (const Deal& tried : dealsFitting(sight, 2000, chance)) {
            CardPlay again(Contract{4, Strain::Spades, Seat::South});
            QVERIFY(again.addLegal(cardsOf(sight.play.all()), dealFrom(toJson(tried))));
            QVERIFY(pointsOf(tried) == pointsOf(deal));
        }
        // With no points announced, any unseen card lies with West in proportion to the cards that West has left.
        sight.points.reset();
        for (const Deal& tried : dealsFitting(sight, 2000, chance))
            withWest += card("CA").isIn(tried[Seat::West]) ? 1 : 0;
        QVERIFY(std::abs(withWest - 1000) < 80);
    }

    void aSeatSeesOnlyItsHandAndDummy() {
        PlayGame game(Chance(1));
        const test::Computers computers(game);
        game.play(boardOf(), {}, {Mode::Duplicate, Role::Leader});
        const auto seen = [&] { return 4 - std::ranges::count(game.homeView().sight.hands, std::optional<Hand>()); };
        QCOMPARE(seen(), 1);
        QCOMPARE(choose(game, card("SA")), Ruling::NotAllowed);
        QCOMPARE(choose(game, card("H2")), Ruling::Accepted);
        QCOMPARE(seen(), 2);
        QVERIFY(!game.homeView().sight.points);
    }

    void hiddenCardsDoNotChangeTheExpertsCard() {
        // East and West have changed hands, and both have 7 points.
        QList<Choice> cards;
        for (const Board& board :
             {boardOf(), boardOf("K84.AQ5.J963.T92 763.J742.T52.AQ3 AQT52.K63.A4.K85 J9.T98.KQ87.J764")}) {
            PlayGame game(Chance(7));
            const test::Computers computers(game);
            game.play(board, {}, {Mode::Duplicate, Role::Declarer, PlayedBy::Expert},
                      Contract{3, Strain::NoTrump, Seat::East});
            QVERIFY(waitForPerson(game));
            cards << game.eventAt(0, Viewer::room()).choice;
        }
        QVERIFY(cards[0] == cards[1]);
    }

    void theReviewAccountsForEveryTrick() {
        PlayGame game(Chance(1));
        const test::Computers computers(game);
        if (!game.hasSolver())
            QSKIP("Built without DDS");
        const QSignalSpy finished(&game, &Model::finished);
        game.play(boardOf(), {}, {});
        QCOMPARE(choose(game, Contract{2, Strain::Spades, Seat::South}), Ruling::NotAllowed);
        choose(game, Contract{4, Strain::Spades, Seat::South});
        playOut(game);
        QCOMPARE(finished.size(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(game.review(), 60'000);
        const Review review = *game.review();
        const CardPlay play = game.homeView().sight.play;
        int tricks = review.bestTricks;
        CardSolver solver;
        solver.solve(problemsOfReview(boardOf().deal, play));
        const Review found = reviewOf(boardOf().deal, play, solver).value();
        for (const Slip& slip : found.slips)
            tricks += play.defends(play.all()[slip.index].seat) ? slip.cost : -slip.cost;
        QCOMPARE(tricks, play.declarersTricks());
        for (const Slip& slip : review.slips)
            QCOMPARE(slip.blame == Slip::Blame::Unjudged, play.defends(play.all()[slip.index].seat));

        const int score = game.homeView().scoreFor(Seat::South);
        game.retryFrom(*game.moveOfCard(1));
        QVERIFY(!game.actors().isEmpty());
        game.playAgain(game.lastTable());
        QCOMPARE(game.run().score, score);
        QCOMPARE(game.run().deals, 1);
    }

    void theGameGoesOnWhenTheSolverDiesOrHangs_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("dies") << "exit 1";
        QTest::newRow("hangs") << "exec sleep 600";
        QTest::newRow("missing") << "";
    }

    void theGameGoesOnWhenTheSolverDiesOrHangs() {
        const QFETCH(QString, script);
        const QTemporaryDir folder;
        QFile program(folder.filePath("solver"));
        QVERIFY(program.open(QIODevice::WriteOnly) && program.write("#!/bin/sh\n" + script.toUtf8()) > 0);
        program.setPermissions(QFile::ReadOwner | QFile::ExeOwner);
        program.close();
        PlayGame game(Chance(1), script.isEmpty() ? QString() : program.fileName());
        const test::Computers computers(game);
        game.setDeadline(std::chrono::milliseconds(20));
        game.play(boardOf(), {}, {Mode::Minibridge, Role::Leader, PlayedBy::Expert});
        playOut(game);
        QVERIFY(game.homeView().sight.play.isOver());
    }

    void aSolverThatWasKilledIsStartedAgain() {
        CardSolver solver;
        if (!solver.isAvailable())
            QSKIP("Built without DDS");
        const CardProblem problem(boardOf().deal, CardPlay(Contract{4, Strain::Spades, Seat::South}));
        solver.want({problem});
        solver.findChild<QProcess*>()->kill();
        solver.solve({problem});
        QCOMPARE(solver.valuesOf(problem).size(), handSize);
    }
};

MADANG_SUITE(PlayTest)
#include "play_test.moc"
