#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/model/play/easy_player.h"
#include "games/bridge/model/play/plain_choice.h"
#include "games/bridge/model/play/play_game.h"
#include "games/bridge/words/score_words.h"
#include "support/games.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace madang;
using namespace madang::bridge;

class BridgeTableTest : public QObject {
    Q_OBJECT

    /// The sight of whoever is to choose after these cards.
    static Sight sightAfter(const QString& deal, const QString& contract, Seat declarer, const QString& cards) {
        const Setup setup =
            Setup::of(Board::numbered(1, dealFrom(deal)), {Mode::Duplicate}, Contract::named(contract, declarer));
        Position position = Rules::start(setup);
        position.play.addLegal(cardsFrom(cards), setup.board.deal);
        return Rules::actorsView(setup, position).sight;
    }

    /// The person chooses as an Easy computer would.
    static void playAsComputer(PlayGame& game, test::Computers& computers) {
        for (computers.skip(); !game.actors().isEmpty(); computers.skip())
            QCOMPARE(game.act({game.actors().first(), game.question(), plainChoice(game.homeView())}),
                     Ruling::Accepted);
    }

    static Board boardIn(const QString& text) { return readBoards(text)->boards.first(); }

    /// Whether a reason holds, with every card in sight.
    static bool isTrue(const CardReason& reason, Card card, const CardPlay& play, const Deal& deal) {
        using enum CardReason::Kind;
        const auto held = [&](int steps) { return deal[clockwise(play.turn(), steps)].without(play.gone()); };
        const auto higher = [](Card than, Hand hand) {
            return std::popcount(hand.holding(than.suit) >> (than.rank + 1));
        };
        const auto trumps = [&](Hand hand) {
            return std::ranges::count_if(cardsOf(hand), [&](Card each) { return isTrump(each.suit, play.trumps()); });
        };
        const Hand theirs = held(1) | held(3);
        const std::size_t place = play.openTrick().size();
        const bool wins = place > 0 && play.beats(card, play.winnerOf(play.openTrick()).card);
        switch (reason.kind) {
        case TopOfSequence:
            return play.count() == 0 && higher(card, held(0)) == 0 &&
                   (held(0).holding(card.suit) >> (card.rank - 1) & 1) != 0;
        case FourthBest: return play.count() == 0 && higher(card, held(0)) == 3;
        case DrawTrumps:
            return place == 0 && isTrump(card.suit, play.trumps()) && trumps(theirs) == reason.count &&
                   reason.count > 0;
        case CashWinner: return place == 0 && higher(card, theirs) == 0;
        case LeadToRuff: return place == 0 && held(2).length(card.suit) == 0 && trumps(held(2)) > 0;
        case LeadToFinesse:
            return place == 0 && reason.about.isIn(theirs) && higher(reason.about, held(2)) > 0 &&
                   higher(card, held(2)) > higher(reason.about, held(2));
        case Finesse:
            return place == 2 && wins && higher(card, theirs) == 1 && reason.about.isIn(theirs) &&
                   higher(reason.about, held(0)) > 0;
        case Ruff: return wins && isTrump(card.suit, play.trumps()) && held(0).length(*play.suitLed()) == 0;
        case KeepGuard:
            return card.suit != play.suitLed() && card.suit != reason.about.suit && reason.about.isIn(held(0)) &&
                   higher(reason.about, theirs | held(2)) >= held(0).length(reason.about.suit) - 1;
        case SecondHandLow: return place == 1 && higher(card, held(0)) == held(0).length(card.suit) - 1;
        case ThirdHandHigh:
            return place == 2 && wins &&
                   higher(card, theirs) == higher(cardsOf(play.legalFrom(held(0))).first(), theirs);
        case WinCheaply:
            return place == 3 && wins && std::ranges::none_of(cardsOf(play.legalFrom(held(0))), [&](Card other) {
                       return other.rank < card.rank && play.beats(other, play.winnerOf(play.openTrick()).card);
                   });
        case None: break;
        }
        return true;
    }

private slots:
    void aClaimNeedsNoGuess() {
        const QString finesse = "AJT.AKQ.AKQ.AKQJ 654.8765.8762.76 K32.432.543.5432 Q987.JT9.JT9.T98";
        QVERIFY(!Claim::ifSure(sightAfter(finesse, "7NT", Seat::South, "HJ"), 13));
        QVERIFY(Claim::ifSure(sightAfter(finesse, "7NT", Seat::South, "HJ"), 12));
        const QString solid = "AKQJT98.AK.AK.AK 765.QJT.QJT.QJT9 432.5432.543.543 .9876.98762.8762";
        QVERIFY(Claim::ifSure(sightAfter(solid, "7NT", Seat::North, "CQ"), 13));
        QVERIFY(Claim::ifSure(sightAfter(solid, "7NT", Seat::North, ""), 0));
        QVERIFY(!Claim::ifSure(sightAfter(solid, "7NT", Seat::North, ""), 1));
        QCOMPARE(Claim::mostSure(sightAfter(finesse, "7NT", Seat::South, "HJ")), 12);
        QVERIFY(Claim::ifSure(sightAfter(solid, "4S", Seat::North, "CQ"), 7));
        // A winner could be ruffed at the first trick, for all that declarer knows.
        QVERIFY(!Claim::ifSure(sightAfter(solid, "7S", Seat::North, "CQ"), 13));
    }

    void noSureClaimIsMoreThanBestPlayTakes() {
        CardSolver solver;
        if (!solver.isAvailable())
            QSKIP("Built without DDS");
        Chance chance(28);
        int exact = 0;
        for (int round = 0; round < 40; ++round) {
            const Setup setup = Setup::of(Board::numbered(1, dealsFitting({}, 1, chance).first()), {Mode::Duplicate});
            Position position = Rules::start(setup);
            for (int cards = chance.between(32, 46); cards > 0; --cards)
                position.play.add(easyCard(Rules::actorsView(setup, position).sight));
            const CardPlay& play = position.play;
            solver.solve({{setup.board.deal, play}});
            const int declarers =
                bestOf(solver.valuesOf({setup.board.deal, play}), play).tricks - play.declarersTricks();
            const int best = play.defends(play.turn()) ? play.tricksLeft() - declarers : declarers;
            const Sight sight = Rules::actorsView(setup, position).sight;
            QVERIFY(!Claim::ifSure(sight, best + 1));
            exact += Claim::ifSure(sight, best) ? 1 : 0;
        }
        QVERIFY(exact >= 10);
    }

    void everyReasonIsTrueOfItsPosition() {
        Chance chance(28);
        QSet<int> kinds;
        for (int round = 0; round < 60; ++round) {
            const Setup setup = Setup::of(Board::numbered(1, dealsFitting({}, 1, chance).first()), {Mode::Duplicate});
            for (Position position = Rules::start(setup); !position.play.isOver();) {
                const Sight sight = Rules::actorsView(setup, position).sight;
                for (const Card each : cardsOf(sight.legalCards())) {
                    const CardReason reason = reasonFor(each, sight);
                    QVERIFY2(isTrue(reason, each, position.play, setup.board.deal),
                             qPrintable(QString::number(indexOf(reason.kind)) + ' ' + each.name()));
                    kinds << indexOf(reason.kind);
                }
                position.play.add(chance.pick(cardsOf(sight.legalCards())));
            }
        }
        QCOMPARE(kinds.size(), indexOf(CardReason::Kind::WinCheaply) + 1);
    }

    void theLinesOfAScoreAddUp() {
        for (const char* name : {"1C", "2NT", "3NTX", "4S", "2HXX", "6D", "7NT"}) {
            for (int tricks = 0; tricks <= handSize; ++tricks) {
                const View view{.vulnerability = Vulnerability::Both,
                                .mode = Mode::Bridge,
                                .declarer = Seat::South,
                                .contract = Contract::named(QString(name), Seat::South),
                                .claimed = tricks};
                int sum = 0;
                for (const ScoreWords::Line& line : ScoreWords::linesOf(view))
                    sum += line.points;
                QCOMPARE(sum, 2 * std::abs(duplicateScore(*view.contract, tricks, true)));
            }
        }
        QCOMPARE((QList{impsFor(10), impsFor(20), impsFor(-250), impsFor(490), impsFor(500), impsFor(7600)}),
                 (QList{0, 1, -6, 10, 11, 24}));
    }

    void aMatchResumesAndCountsOnce_data() {
        QTest::addColumn<bool>("hinted");
        QTest::newRow("unaided") << false;
        QTest::newRow("a hint on the first board") << true;
    }

    void aMatchResumesAndCountsOnce() {
        QFETCH(bool, hinted);
        PlayGame game(Chance(1));
        test::Computers computers(game);
        game.playMatch(4, {});
        computers.skip();
        if (hinted)
            game.askForHint();
        playAsComputer(game, computers);
        game.playAgain(game.lastTable());

        PlayGame resumed(Chance(2));
        test::Computers others(resumed);
        const QSignalSpy finished(&resumed, &Model::finished);
        resumed.prepareRestore(game.snapshot()())();
        for (int board = 2; board <= 4; ++board) {
            QCOMPARE(resumed.board().number, board);
            playAsComputer(resumed, others);
            if (board < 4)
                resumed.playAgain(resumed.lastTable());
        }
        // Both tables have chosen alike.
        QVERIFY(resumed.match()->isOver());
        for (const MatchBoard& each : resumed.match()->boards)
            QCOMPARE(each.ours, each.theirs);
        resumed.undo();
        playAsComputer(resumed, others);
        QCOMPARE(finished.size(), 1);
        QCOMPARE(finished[0][0].value<GameResult>().ending, GameResult::Ending::Drawn);
        QCOMPARE(finished[0][0].value<GameResult>().helped, hinted);
    }

    void thePersonPlaysForAPartnerWhoDeclaresUnlessTheyWouldRatherWatch() {
        const Board board =
            boardIn("[Dealer \"N\"][Deal \"N:AQ8.K63.KQ74.Q85 JT97.T98.JT9.JT9 K52.AQ2.A83.7432 643.J754.652.AK6\"]");
        for (const bool plays : {true, false}) {
            PlayGame game(Chance(1));
            test::Computers computers(game);
            game.play(board, {}, {.mode = Mode::Bridge, .playsForPartner = plays});
            computers.skip();
            game.act({indexOf(Seat::South), game.question(), Call::bid(3, Strain::NoTrump)});
            computers.skip();
            QCOMPARE(game.homeView().contract, Contract::named(u"3NT", Seat::North));
            QCOMPARE(game.homeView().actor, plays ? std::optional(Seat::South) : std::nullopt);
            QVERIFY(game.homeView().sight.hands[Seat::North]);
            QCOMPARE(game.homeView().sight.hands[Seat::East].has_value(), !plays);
        }
    }

    void eachTopicDealsACallForThePersonAndJudgesIt() {
        PlayGame game(Chance(1));
        for (int topic = 0; topic <= indexOf(PracticeTopic::Doubles); ++topic) {
            game.playFresh({.mode = Mode::Practice, .topic = static_cast<PracticeTopic>(topic)});
            QCOMPARE(game.homeView().actor, Seat::South);
            game.act({indexOf(Seat::South), game.question(), plainChoice(game.homeView())});
            QCOMPARE(game.verdicts().last().kind, CallVerdict::Kind::Right);
            game.playAgain(game.lastTable());
            game.act({indexOf(Seat::South), game.question(), Call::bid(7, Strain::Clubs)});
            QCOMPARE(game.verdicts().last().kind, CallVerdict::Kind::Wrong);
            QCOMPARE(std::pair(game.run().score, game.run().deals), std::pair(1, 2));
        }
    }

    void aRecordedClaimIsHonouredAndTheComputersCanTakeOver() {
        const Board board = boardIn(
            "md|3SAQT52HK63DA4CK85,S763HJ742DT52CAQ3,SK84HAQ5DJ963CT92,|sv|o|mb|p|mb|p|mb|1S|mb|p|mb|4S|mb|p|mb|p|mb|p|"
            "pc|H2|pc|HA|pc|H8|pc|H3|pc|S4|pc|S9|pc|SA|pc|S3|mc|9|");
        PlayGame game(Chance(1));
        game.reviewRecord(board, {});
        QCOMPARE(game.homeView().declarersTricks(), 9);
        QCOMPARE(game.homeView().sight.auction->calls.size(), 8);
        game.retryFrom(5);
        QCOMPARE(game.recorded(), Choice(*Card::named(u"S9")));
        game.playComputersFromHere();
        QCOMPARE(game.homeView().actor, Seat::East);
        QVERIFY(!game.homeView().sight.hands[Seat::South]);
        QCOMPARE(test::truthOf(game).position().play.count(), 5);
    }

    void aGuessThatWentWrongIsNoMistakeAndABlunderIs() {
        PlayGame game(Chance(1));
        if (!game.hasSolver())
            QSKIP("Built without DDS");
        test::Computers computers(game);
        const auto blameFor = [&](const QString& wanted) {
            game.play(
                Board::numbered(1, dealFrom("AJT.AKQ.AKQ.AKQJ Q654.8765.876.76 K32.432.5432.543 987.JT9.JT9.T982")), {},
                {Mode::Duplicate}, Contract::named(u"7NT", Seat::South));
            QList<Card> plan = cardsFrom(wanted);
            for (computers.skip(); !game.actors().isEmpty(); computers.skip()) {
                const Sight sight = game.homeView().sight;
                const bool isPlanned = !plan.isEmpty() && plan.first().isIn(sight.legalCards());
                game.act({game.actors().first(), game.question(), isPlanned ? plan.takeFirst() : easyCard(sight)});
            }
            const bool isDone = QTest::qWaitFor([&] { return game.review().has_value(); }, 120'000);
            return isDone ? game.review()->slips : QList<Slip>();
        };
        const QList<Slip> slips = blameFor("SA SK");
        const auto blunder = std::ranges::find(slips, Slip::Blame::Mistake, &Slip::blame);
        QVERIFY(blunder != slips.end());
        const QSignalSpy found(&game.reviewer(), &Reviewer::lineFound);
        game.reviewer().findLine(*blunder);
        QTRY_COMPARE_WITH_TIMEOUT(found.size(), 1, 60'000);
        QVERIFY(found[0][0].value<CardPlay>().declarersTricks() > game.homeView().declarersTricks());

        const QList<Slip> guessed = blameFor("ST SK");
        QVERIFY(std::ranges::count(guessed, Slip::Blame::Guess, &Slip::blame) > 0);
    }
};

MADANG_SUITE(BridgeTableTest)
#include "bridge_table_test.moc"
