#include "games/bridge/model/dealing/counting_dealer.h"
#include "games/bridge/model/dealing/dealer.h"
#include "games/bridge/model/dealing/set_statistics.h"
#include "games/bridge/model/dealing/trial_dealer.h"
#include "support/suite.h"

#include <cmath>
#include <map>

using namespace madang;
using namespace madang::bridge;

namespace {

Hand cards(QStringView text) {
    return readCards(text).cards;
}

/// Chi-squared, with a bound five standard deviations out.
bool fits(const QList<double>& seen, const QList<double>& expected, double samples) {
    double sum = 0;
    int cells = 0;
    for (qsizetype index = 0; index < seen.size(); ++index) {
        if (expected[index] * samples >= 10) {
            sum += samples * std::pow(seen[index] - expected[index], 2) / expected[index];
            ++cells;
        }
    }
    return sum < cells + 5 * std::sqrt(2 * cells);
}

bool isFair(const Dealer& dealer) {
    constexpr int count = 10'000;
    Shuffler shuffler(1);
    QList<Board> boards;
    for (int number = 1; number <= count; ++number)
        boards.append(Board::numbered(number, dealer(shuffler)));
    const Distribution points = pointsIn(boards);
    const Distribution lengths = suitLengthsIn(boards);
    return fits(points.inSet, points.inFreeDeal, 4 * count) && fits(lengths.inSet, lengths.inFreeDeal, 16 * count);
}

bool meets(const Deal& deal, const Conditions& conditions) {
    Hand all;
    for (const Hand hand : deal)
        all |= hand;
    return all == Hand::wholePack() && std::ranges::all_of(allSeats, [&](Seat seat) {
               return deal[seat].size() == handSize && conditions[seat].allows(deal[seat]);
           });
}

/// Only two cards of each hand are free, so that every deal can be listed.
Conditions fewDeals() {
    Conditions conditions{{{{.points = {9, 13}, .cards = cards(u"Q32.A32.432.32")},
                            {.balanced = true, .cards = cards(u"654.K54.Q65.54")},
                            {.points = {0, 11}, .cards = cards(u"K87.876.A7.K76")},
                            {.cards = cards(u"T9.JT9.JT9.QT9")}}}};
    conditions[Seat::South].lengths[3] = {4, 5};
    return conditions;
}

} // namespace

class DealingTest : public QObject {
    Q_OBJECT

private slots:
    void freeDealsFollowTheExactOdds() {
        QVERIFY(isFair(*dealerFor({})));
        QCOMPARE(qRound(pointsIn({}).inFreeDeal[10] * 1e6), 94'051);
        QCOMPARE(qRound(suitLengthsIn({}).inFreeDeal[0] * 1e5), 1279);
    }

    void givingEachCardToAnyoneWithRoomIsCaughtAsUnfair() {
        QVERIFY(!isFair([](Shuffler& shuffler) {
            Deal deal{};
            for (std::uint64_t pack = Hand::wholePack().bits; pack != 0;) {
                if (Hand& hand = deal.at(shuffler.below(4)); hand.size() < handSize) {
                    hand.bits |= pack & (0 - pack);
                    pack &= pack - 1;
                }
            }
            return deal;
        }));
    }

    void bothMethodsGiveEveryAllowedDealEquallyOften() {
        const Conditions conditions = fewDeals();
        const auto identity = [](const Deal& deal) {
            return std::array{deal.at(0).bits, deal.at(1).bits, deal.at(2).bits};
        };
        std::map<std::array<std::uint64_t, 3>, qsizetype> allowed;
        std::array owners{0, 0, 1, 1, 2, 2, 3, 3};
        QCOMPARE(freeCards(conditions).size(), 8);
        do {
            Deal deal{{conditions.at(0).cards, conditions.at(1).cards, conditions.at(2).cards, conditions.at(3).cards}};
            std::uint64_t free = freeCards(conditions).bits;
            for (const int owner : owners) {
                deal.at(owner).bits |= free & (0 - free);
                free &= free - 1;
            }
            if (meets(deal, conditions))
                allowed.emplace(identity(deal), allowed.size());
        } while (std::ranges::next_permutation(owners).found);

        const CountingDealer counting(conditions, neverCancelled);
        const TrialDealer trying(conditions);
        QVERIFY(allowed.size() > 100);
        QCOMPARE(counting.count(), static_cast<double>(allowed.size()));
        const double samples = 40 * counting.count();
        for (const bool byCounting : {true, false}) {
            Shuffler shuffler(1);
            QList<double> seen(std::ssize(allowed));
            for (int dealt = 0; dealt < samples;) {
                if (const std::optional<Deal> deal = byCounting ? counting.deal(shuffler) : trying.attempt(shuffler)) {
                    QVERIFY(meets(*deal, conditions));
                    seen[allowed.at(identity(*deal))] += 1 / samples;
                    ++dealt;
                }
            }
            QVERIFY(fits(seen, QList<double>(seen.size(), 1 / counting.count()), samples));
        }
    }

    void theRarestConditionsAreDealt() {
        Conditions conditions{};
        for (const Seat seat : allSeats) {
            conditions[seat].points = {10, 10};
            conditions[seat].lengths[indexOf(seat)] = {9, 13};
        }
        const auto dealer = dealerFor(conditions);
        Shuffler shuffler(1);
        for (int board = 0; board < 50; ++board)
            QVERIFY(meets((*dealer)(shuffler), conditions));
    }

    void impossibleConditionsNameTheClash() {
        const auto clash = [](const Condition& north, const Condition& south) {
            return dealerFor({{north, {}, south, {}}}).error().kind;
        };
        const auto spades = [](int fewest) {
            Condition condition;
            condition.lengths[0].low = fewest;
            return condition;
        };
        QCOMPARE(clash({.cards = cards(u"A...")}, {.cards = cards(u"A...")}), Clash::Kind::CardTwice);
        QCOMPARE(clash({{30, 37}}, {{15, 37}}), Clash::Kind::TooManyPoints);
        QCOMPARE(clash(spades(8), spades(6)), Clash::Kind::SuitTooLong);
        QCOMPARE(clash({.points = {0, 3}, .cards = cards(u"A...")}, {}), Clash::Kind::NoSuchHand);
        // North takes all nine small spades, and South needs one too.
        QCOMPARE(clash({{0, 0}, spades(9).lengths}, {{0, 0}, spades(1).lengths}), Clash::Kind::NoSuchDeal);
    }

    void dealerAndVulnerabilityFollowTheNumber() {
        QStringList cycle;
        for (int number = 17; number <= 32; ++number)
            cycle << letterOf(Board::numbered(number, {}).dealer) +
                         vulnerabilityNames[Board::numbered(number, {}).vulnerability];
        QCOMPARE(cycle.join(' '), "NNone ENS SEW WAll NNS EEW SAll WNone NEW EAll SNone WNS NAll ENone SNS WEW");
    }
};

MADANG_SUITE(DealingTest)
#include "dealing_test.moc"
