#include "games/bridge/model/dealing/briefs/brief_dealer.h"
#include "games/bridge/model/dealing/briefs/brief_text.h"
#include "games/bridge/model/play/easy_player.h"
#include "games/bridge/model/play/likely_deals.h"
#include "games/bridge/model/play/opening_lead.h"
#include "games/bridge/words/bidding_words.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::bridge;

class BiddingTest : public QObject {
    Q_OBJECT

    static Bidding after(const QString& calls) {
        return Bidding::of(Seat::North, Vulnerability::None, *readAuction(calls));
    }
    static Hand handOf(const QString& text) { return readCards(text).cards; }

    /// Mostly a low bid, as people make them, and now and then anything.
    static Call wildCall(const Auction& calls, Chance& chance) {
        for (;;) {
            Call call = cheapestBid(calls, chance.pick(allStrains));
            call.level += chance.below(6) == 0 ? chance.below(4) : 0;
            call = std::array{call, call, Call(), Call{Call::Kind::Double}, Call{Call::Kind::Redouble}}.at(
                chance.below(5));
            if (isLegal(calls, call))
                return call;
        }
    }

private slots:
    void theLawsAreKept() {
        QVERIFY(readAuction("P P 1S X XX 2C P P X P P P"));
        QCOMPARE(readAuction("1S 1H").error().kind, BadCall::Kind::TooLow);
        QCOMPARE(readAuction("1S P X").error().kind, BadCall::Kind::NothingToDouble);
        QCOMPARE(readAuction("1S X P XX").error().kind, BadCall::Kind::NothingToDouble);
        QCOMPARE(readAuction("P P P P 1C").error().kind, BadCall::Kind::AfterTheEnd);
        QCOMPARE(readAuction("8C").error().kind, BadCall::Kind::Unknown);
    }

    void aTableThatCannotBeReadNamesItsLine() {
        QCOMPARE(readAgreements("[1M]\n2M | M 3+ | - | raise\n")->first().rows.size(), 1);
        QCOMPARE(readAgreements("[1M]\n2M | lovely | - | raise\n").error(), "2M | lovely | - | raise");
    }

    void eachAgreementHasExamples_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("purpose");
        for (const char* example : {
                 "|AQ852.K63.K74.J8|1S opening",
                 "|AQ8.K63.KQ74.Q85|1NT strong-notrump",
                 "|AQ8.AK3.KQ74.K85|2NT strong-notrump",
                 "|AKQ85.AK3.AQ4.K8|2C strong-club",
                 "|KQT852.63.874.J8|2S weak-two",
                 "|85.6.KQJ8742.J85|3D preempt",
                 "2C P|852.J63.8742.985|2D waiting",
                 "1NT P|AQ52.KJ63.74.J85|2C stayman",
                 "1NT P 2C P|AQ8.K63.KQ74.Q85|2D no-major",
                 "1NT P 2C P 2H P|K2.AQ42.A83.7432|4H game",
                 "1NT P|85.QT763.874.985|2D transfer",
                 "1NT P 2D P|AQ8.K63.KQ74.Q85|2H completes",
                 "1NT P|85.63.874.QJ9852|2S minor-relay",
                 "1NT P|AQ8.K63.KQ74.Q85|4NT quantitative",
                 "1NT P|A8.K3.AKQ974.K85|4C gerber",
                 "1NT P 4C P|AQ8.K63.KQ74.Q85|4H aces",
                 "1S P|K85.Q63.K874.985|2S raise",
                 "1S P|K852.A63.K874.J5|3S limit-raise",
                 "1S P|K852.A63.AK74.J5|2NT jacoby",
                 "1S P 2NT P|AQ763.KQ5.Q982.4|3C shortness",
                 "1D P|AKQ85.A63.K74.K5|2S jump-shift",
                 "1C P 1S P|85.AKJ3.A4.AQJ85|2H reverse",
                 "1D P 1H P 1S P|A85.AKJ63.K4.852|2C fourth-suit",
                 "1S P 3S P 4NT P|K852.A63.K874.J5|5D aces",
                 "2H P|AQ85.K63.AK74.85|2NT feature-ask",
                 "1D|AQJ85.K63.874.85|1S overcall",
                 "1D|KQJ852.63.874.85|2S jump-overcall",
                 "1D|AQ85.KJ63.4.K852|X takeout",
                 "1D 1S|85.KJ63.874.AJ85|X negative",
                 "1H X|85.KJ63.A874.QJ5|2NT jordan",
                 "1H 1S|85.KJ6.AK74.KJ85|2S cue-raise",
                 "1D|KQ852.AJ763.4.85|2D michaels",
                 "1S|8.63.KQJ74.AJ852|2NT unusual",
                 "1H P P|K85.AJ6.Q874.Q85|1NT notrump",
             }) {
            const QString answer = QString(example).section('|', 2);
            QTest::newRow(example) << answer.section(' ', 0, 0) << answer.section(' ', 1);
        }
    }

    void eachAgreementHasExamples() {
        QFETCH(QString, call);
        QFETCH(QString, purpose);
        const QStringList given = QString(QTest::currentDataTag()).split('|');
        const Decision decision = after(given[0]).choose(handOf(given[1]));
        QCOMPARE(decision.call.name(), call);
        QCOMPARE(purposeNames[after(given[0]).meaningOf(decision.call).purpose], purpose);
    }

    void aCallIsReadAsFactsAndSaidInWords() {
        const BiddingWords words(Notation::Symbols);
        QCOMPARE(words.explain(after("").meaningOf(*Call::named(u"1NT"))), "Shows 15–17 points, balanced.");
        QCOMPARE(after("1NT P").meaningOf(*Call::named(u"2D")).lengths, (Shape{0, 5, 0, 0}));
        QCOMPARE(after("1NT P").meaningOf(*Call::named(u"2D")).force, Force::Round);
        QCOMPARE(after("").meaningOf(*Call::named(u"6H")).purpose, Purpose::None);
        const Hand hand = handOf("AQ52.KJ6.742.J85");
        QCOMPARE(words.reasonFor(after("1NT P").choose(hand), hand),
                 "11 point(s) and 4 card(s) in ♠, so ask for a four-card major with 2♣.");
    }

    void aCallDeniesTheRowsBeforeIt() {
        const HandSet noMajor = after("1NT P 2C P 2D").standing().pictures[Seat::North].possible;
        QCOMPARE(noMajor.bounds().lengths[0], (Range{2, 3}));
        QCOMPARE(noMajor.bounds().lengths[1], (Range{2, 3}));
    }

    void computersKeepTheirPromisesWhateverOneSeatCalls() {
        Chance chance(27);
        for (int number = 1; number <= 60; ++number) {
            const Board board = Board::numbered(number, dealsFitting({}, 1, chance).first());
            const Seat wild = chance.pick(allSeats);
            Bidding bidding(board.dealer, board.vulnerability);
            while (!isFinished(bidding.standing().calls)) {
                const Standing before = bidding.standing();
                const Seat seat = before.turn();
                const Call call = seat == wild ? wildCall(before.calls, chance) : bidding.choose(board.deal[seat]).call;
                const QByteArray where =
                    (dottedText(board.deal[seat]) + ' ' + namesOf(before.calls + Auction{call})).toUtf8();
                QVERIFY2(isLegal(before.calls, call), where);
                bidding = bidding.after(call);
                if (seat == wild)
                    continue;
                QVERIFY2(call.kind != Call::Kind::Pass || !(before.isForced() || before.isLeftInArtificial()), where);
                QVERIFY2(bidding.standing().pictures[seat].possible.contains(board.deal[seat]), where);
                QVERIFY2(bidding.standing().meanings.last().purpose != Purpose::None, where);
            }
        }
    }

    void boardsDealtToAnAuctionAreBidThatWay() {
        const Brief brief{.auction = *readAuction("1H 1S X")};
        const BriefDealer dealer = *BriefDealer::of(brief);
        Shuffler shuffler(1);
        for (int number = 1; number <= 5; ++number)
            QCOMPARE(finishAuction(*dealer.deal(number, shuffler)).first(3), brief.auction);
        QCOMPARE(briefFrom(toJson(brief)), brief);
    }

    void anAuctionThatIsNeverBidNamesItsCall() {
        const Clash clash = BriefDealer::of({.auction = *readAuction("1NT P 2D P 2S")}).error();
        QCOMPARE(describe(clash), "The computers never make call 5 of this auction, which is 2♠.");
    }

    void aGoodSuitCanBeAskedFor() {
        const Alternatives wanted = *readAlternatives("good=Hearts", Holder::North);
        QVERIFY(wanted.first().allows(handOf("852.KQ3.8742.985")) && wanted.first().allows(handOf("852.AJT.8742.985")));
        QVERIFY(!wanted.first().allows(handOf("AKQ.AJ9.8742.985")));
        QCOMPARE(*readAlternatives(textOf(wanted, Holder::North), Holder::North), wanted);
    }

    void unseenCardsAreDealtToFitTheAuction() {
        Sight sight{CardPlay({3, Strain::NoTrump, Seat::North})};
        sight.hands[Seat::East] = handOf("852.J63.8742.K85");
        sight.auction = {Seat::North, Vulnerability::None, *readAuction("1NT P 3NT P P P")};
        Chance chance(1);
        const auto fits = [](const Deal& deal) {
            return Condition{.points = {15, 17}, .balanced = true}.allows(deal[Seat::North]);
        };
        QVERIFY(std::ranges::count_if(likelyDeals(sight, 40, chance), fits) >= 34);

        // With these 28 points in sight, North cannot have had 15.
        sight.hands[Seat::East] = handOf("AKQ.AKQ.AKQJ.985");
        const QList<Deal> deals = likelyDeals(sight, 10, chance);
        QCOMPARE(deals.size(), 10);
        for (const Deal& deal : deals) {
            QCOMPARE(deal[Seat::East], sight.hands[Seat::East]);
            QCOMPARE((deal[Seat::North] | deal[Seat::South] | deal[Seat::West]).size(), 39);
            QVERIFY(deal[Seat::North].points() + deal[Seat::South].points() >= 10);
        }
    }

    void leadsFollowTheAgreementsAndTheBidding() {
        const Hand hand = handOf("KQJ5.A8732.94.T2");
        QCOMPARE(agreedLead(hand, Suit::Spades, Strain::NoTrump).name(), "SK");
        QCOMPARE(agreedLead(hand, Suit::Hearts, Strain::NoTrump).name(), "H3");
        QCOMPARE(agreedLead(hand, Suit::Hearts, Strain::Clubs).name(), "HA");
        Sight sight{CardPlay({3, Strain::NoTrump, Seat::South})};
        sight.hands[Seat::West] = hand;
        sight.auction = {Seat::North, Vulnerability::None, *readAuction("1C 1D 3NT P P P")};
        QCOMPARE(easyCard(sight).name(), "D9");
    }
};

MADANG_SUITE(BiddingTest)
#include "bidding_test.moc"
