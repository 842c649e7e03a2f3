#include "games/dice/model/dice_game.h"
#include "games/dice/model/strategy.h"

#include <QTest>

#include <numeric>

using namespace madang;
using namespace madang::dice;

namespace {

Value value(int number) {
    return Value::ofNumber(number).value();
}

/// The points after one round between two players.
Position played(QList<int> points, int roll, int claim, Move answer, BeatenClaim rule = BeatenClaim::IsFree) {
    return Rules::after({{{}, {}}, rule}, {std::move(points), 0, value(roll), value(claim)}, answer).value();
}

} // namespace

class DiceRulesTest : public QObject {
    Q_OBJECT

private slots:
    void everyCaseOfEachAnswer() {
        const QList<int> order{31, 32, 41, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21, 42};
        const QMap<int, int> stakes{{21, 2}, {42, 3}};
        const auto gaining = [](int gain) { return QList{10 + gain, 10 - gain}; };
        for (const int claim : order) {
            for (const int roll : order) {
                const bool below = order.indexOf(roll) < order.indexOf(claim);
                const Move believe{Move::Kind::Believe, value(roll)};
                QCOMPARE(played({10, 10}, roll, claim, {Move::Kind::Doubt}).points,
                         gaining(stakes.value(roll, 1) * (below ? -1 : 1)));
                QCOMPARE(played({10, 10}, 31, claim, believe).points, gaining(below ? stakes.value(claim, 1) : 0));
                QCOMPARE(played({10, 10}, 31, claim, believe, BeatenClaim::Pays).points,
                         gaining(below           ? stakes.value(claim, 1)
                                 : roll == claim ? 0
                                                 : -stakes.value(roll, 1)));
            }
        }
    }

    void rolling22AndClaiming21CostsOnePointWhenDoubted() {
        const Position after = played({10, 10}, 22, 21, {Move::Kind::Doubt});
        QCOMPARE(after.points, (QList{9, 11}));
        QCOMPARE(after.claimer, 1);
    }

    void theGameEndsBelowTwoPoints() {
        QVERIFY(!played({3, 17}, 22, 21, {Move::Kind::Doubt}).isOver());
        const Position over = played({2, 18}, 22, 21, {Move::Kind::Doubt});
        QVERIFY(over.isOver());
        QVERIFY(!Rules::after({{{}, {}}}, over, {Move::Kind::Claim}));
    }

    void pointsAreConservedAtEveryTableSize() {
        Chance chance(1);
        DiceGame game(chance);
        for (int seats = fewestSeats; seats <= Rules::mostSeats; ++seats) {
            for (const BeatenClaim rule : {BeatenClaim::IsFree, BeatenClaim::Pays}) {
                Players players;
                while (players.size() < seats)
                    players.append({static_cast<PlayedBy>(chance.between(1, 3))});
                game.newGame(numbered(players), rule);
                while (game.isComputersTurn()) {
                    game.letComputerMove();
                    QCOMPARE(std::accumulate(game.position().points.cbegin(), game.position().points.cend(), 0),
                             10 * seats);
                }
                QVERIFY(game.position().isOver());
                DiceGame restored(Chance(2));
                restored.prepareRestore(game.snapshot()())();
                QVERIFY(restored.position() == game.position());
                QCOMPARE(restored.game().moveCount(), game.game().moveCount());
            }
        }
    }

    void aNewGameCanBeUndoneButAMoveCannot() {
        DiceGame game(Chance(1));
        game.newGame(numbered({{}, {}}), BeatenClaim::IsFree);
        QCOMPARE(game.undoStep(), Model::Step::NewGame);
        game.claim(value(55));
        QCOMPARE(game.undoStep(), Model::Step::Nothing);
    }

    void noReplyGainsOnTheExpert() {
        for (const auto& [rule, worth] :
             {std::pair(BeatenClaim::IsFree, 0.718061), std::pair(BeatenClaim::Pays, 0.328811)}) {
            const Strategy& expert = strategyOf(PlayedBy::Expert, rule);
            // The best reply is the best pure choice at each roll, and at each claim.
            double bestClaiming = 0;
            double bestAnswering = worthOfRound(expert, {}, rule);
            for (int rank = 0; rank < Value::count; ++rank) {
                double best = -9;
                for (int claim = 0; claim < Value::count; ++claim) {
                    Strategy only;
                    only.claims[rank][claim] = 1;
                    best = std::max(best, worthOfRound(only, expert, rule));
                }
                bestClaiming += best;
                Strategy doubter;
                doubter.doubts[rank] = 1;
                bestAnswering += std::min(0.0, worthOfRound(expert, doubter, rule) - worthOfRound(expert, {}, rule));
            }
            QVERIFY(std::abs(bestClaiming - worth) < 1e-4);
            QVERIFY(std::abs(bestAnswering - worth) < 1e-4);
        }
    }

    void eachLevelGainsOnTheOneBelow() {
        for (const BeatenClaim rule : {BeatenClaim::IsFree, BeatenClaim::Pays}) {
            for (const auto& [better, worse] :
                 {std::pair(PlayedBy::Normal, PlayedBy::Easy), std::pair(PlayedBy::Expert, PlayedBy::Normal)}) {
                const Strategy& one = strategyOf(better, rule);
                const Strategy& other = strategyOf(worse, rule);
                QVERIFY(worthOfRound(one, other, rule) > worthOfRound(other, one, rule) + 0.02);
            }
        }
    }
};

QTEST_GUILESS_MAIN(DiceRulesTest)
#include "dice_rules_test.moc"
