#include "games/dice/model/dice_game.h"
#include "games/dice/model/strategy.h"
#include "support/games.h"
#include "support/manual_clock.h"
#include "support/suite.h"

#include <QSignalSpy>

#include <numeric>

using namespace madang;
using namespace madang::dice;
using namespace madang::test;

namespace {

Value value(int number) {
    return Value::ofNumber(number).value();
}

/// The points after one round between two players.
OpenPosition played(QList<int> points, int roll, int claim, Move answer, BeatenClaim rule = BeatenClaim::IsFree) {
    return Rules::after({{{}, {}}, rule}, {{std::move(points), 0, value(claim)}, value(roll)}, answer)->open;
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
        const OpenPosition after = played({10, 10}, 22, 21, {Move::Kind::Doubt});
        QCOMPARE(after.points, (QList{9, 11}));
        QCOMPARE(after.claimer, 1);
    }

    void theGameEndsBelowTwoPoints() {
        QVERIFY(!played({3, 17}, 22, 21, {Move::Kind::Doubt}).isOver());
        const OpenPosition over = played({2, 18}, 22, 21, {Move::Kind::Doubt});
        QVERIFY(over.isOver());
        QVERIFY(!Rules::after({{{}, {}}}, {over}, {Move::Kind::Claim}));
    }

    void pointsAreConservedAtEveryTableSize() {
        Chance chance(1);
        DiceGame game(chance);
        Computers computers(game);
        for (int seats = fewestSeats; seats <= Rules::mostSeats; ++seats) {
            for (const BeatenClaim rule : {BeatenClaim::IsFree, BeatenClaim::Pays}) {
                Players players;
                while (players.size() < seats)
                    players.append({chance.pick(std::array{PlayedBy::Easy, PlayedBy::Normal, PlayedBy::Expert})});
                game.newGame(numbered(players), rule);
                computers.skip();
                QTRY_VERIFY_WITH_TIMEOUT(game.actors().isEmpty(), 60'000); // an Expert may have to think first
                for (int moves = 0; moves <= game.moveCount(); ++moves) {
                    const QList<int> points = game.viewAfter(moves, Viewer::room()).open.points;
                    QCOMPARE(std::accumulate(points.begin(), points.end(), 0), 10 * seats);
                }
                QVERIFY(game.view(Viewer::room()).open.isOver());
                DiceGame restored(Chance(2));
                restored.prepareRestore(game.snapshot()())();
                QVERIFY(truthOf(restored).position() == truthOf(game).position());
                QCOMPARE(restored.moveCount(), game.moveCount());
            }
        }
    }

    void aNewGameCanBeUndoneButAMoveCannot() {
        DiceGame game(Chance(1));
        game.newGame(numbered({{}, {}}), BeatenClaim::IsFree);
        QCOMPARE(game.undoStep(), Model::Step::NewGame);
        choose(game, {Choice::Kind::Claim, value(55)});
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

    void anIntentIsRefusedFromTheWrongSeatOrOnceItsQuestionHasClosed() {
        DiceGame game(Chance(1));
        game.newGame(numbered({{}, {}}), BeatenClaim::IsFree);
        const Question first = game.question();
        QCOMPARE(game.act({1, first, {}}), Ruling::NotYourTurn);
        QCOMPARE(game.act({0, first, {Choice::Kind::Doubt}}), Ruling::NotAllowed);
        QCOMPARE(game.act({0, first, {}}), Ruling::Accepted);
        QCOMPARE(game.act({1, first, {Choice::Kind::Believe}}), Ruling::TooLate);
        QCOMPARE(game.moveCount(), 1);

        game.newGame(numbered({{PlayedBy::Easy}, {PlayedBy::Easy}}), BeatenClaim::IsFree);
        QCOMPARE(game.act({0, game.question(), {}}), Ruling::NotYourTurn);
    }

    void aWholeGameRunsWithNoScreenAndWaitsForOneThatIsBehind() {
        DiceGame game(Chance(1));
        ManualClock clock;
        Computers computers(game, clock);
        computers.showing().setSight(Showing::Sight::Clear);
        game.newGame(numbered({{PlayedBy::Easy}, {PlayedBy::Normal}}), BeatenClaim::IsFree);
        for (int moves = 0; moves < 3; ++moves) {
            clock.tick();
            QCOMPARE(game.moveCount(), moves);
            computers.showing().catchUp();
            clock.tick();
            QCOMPARE(game.moveCount(), moves + 1);
        }
        computers.showing().setSight(Showing::Sight::NoScreen);
        computers.showing().catchUp();
        for (int ticks = 0; ticks < 10'000; ++ticks)
            clock.tick();
        QVERIFY(game.actors().isEmpty());
    }

    void nothingShowsARollBeforeItIsSaved() {
        DiceGame game(Chance(1));
        game.newGame(numbered({{}, {}}), BeatenClaim::IsFree);
        choose(game, {});
        std::function<void()> saved;
        connect(&game, &Storable::saveWanted, this, [&](const std::function<void()>& then) { saved = then; });
        const QSignalSpy played(&game, &TurnModel::played);
        const View before = game.view(Viewer::at(1));

        choose(game, {Choice::Kind::Believe});
        QCOMPARE(truthOf(game).moveCount(), 2);
        QVERIFY(played.isEmpty() && game.view(Viewer::at(1)) == before);
        QCOMPARE(choose(game, {Choice::Kind::Doubt}), Ruling::TooLate);
        saved();
        QVERIFY(played.size() == 1 && game.view(Viewer::at(1)).ownRoll);
    }

    /// The twins differ in every roll of seat 0 that nobody doubts.
    void gamesThatDifferOnlyInSecretsLookTheSameToEveryoneElse() {
        Chance chance(1);
        for (int round = 0; round < 40; ++round) {
            const int seats = chance.between(2, 5);
            const auto twinOf = [&](Value roll) {
                return Value::ofRank((roll.rank() + chance.between(1, 20)) % Value::count);
            };
            const Value first = Value::rolled(chance);
            DiceGame::Game one({Players(seats), BeatenClaim::IsFree, first});
            DiceGame::Game other({Players(seats), BeatenClaim::IsFree, twinOf(first)});
            for (int moves = chance.below(60); moves > 0 && !one.position().isOver(); --moves) {
                const OpenPosition open = one.position().open;
                Choice choice{Choice::Kind::Claim, chance.pick(allValues)};
                if (open.claim)
                    choice.kind =
                        open.claimer != 0 && chance.below(2) == 0 ? Choice::Kind::Doubt : Choice::Kind::Believe;
                Move move = Rules::moveFor(one.setup, one.position(), Rules::actors(one.setup, one.position()).first(),
                                           choice, chance);
                QVERIFY(one.play(move));
                if (open.answerer() == 0)
                    move.nextSecret = twinOf(move.nextSecret);
                QVERIFY(other.play(move));
            }
            DiceGame game(Chance(1));
            DiceGame twin(Chance(2));
            restoreInto(game, one);
            restoreInto(twin, other);
            QVERIFY(canTellApart(game, twin, Viewer::at(0)));
            QVERIFY(!canTellApart(game, twin, Viewer::room()));
            for (int seat = 1; seat < seats; ++seat)
                QVERIFY(!canTellApart(game, twin, Viewer::at(seat)));
        }
    }

    void tenEarlierGamesAreKept() {
        DiceGame game(Chance(1));
        for (int games = 0; games < 15; ++games)
            game.newGame(numbered({{}, {}}), BeatenClaim::IsFree);
        int undone = 0;
        for (; game.undoStep() == Model::Step::NewGame; ++undone)
            game.undo();
        QCOMPARE(undone, 10);
    }

    void theWholeGameIsWorthWhatTheRulesSay() {
        QVERIFY(std::abs(WholeGame(BeatenClaim::IsFree).claimersChanceAt(10) - 0.520043) < 1e-4);
        QVERIFY(std::abs(WholeGame(BeatenClaim::Pays).claimersChanceAt(10) - 0.508942) < 1e-4);
    }

    void aPositionWithAnImpossibleRollIsRefused() {
        const Setup setup{Players(2)};
        QJsonObject saved = Rules::toJson(Rules::start(setup)).toObject();
        saved["roll"] = 12;
        QVERIFY_THROWS_EXCEPTION(json::Damaged, Rules::positionFrom(setup, saved));
    }
};

MADANG_SUITE(DiceRulesTest)
#include "dice_rules_test.moc"
