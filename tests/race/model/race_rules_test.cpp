#include "games/race/model/race_game.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::race;

namespace {

using Squares = std::array<int, mostRacers>;

constexpr std::array<HouseRules, 4> everyRuleSet{{{false, false}, {true, false}, {false, true}, {true, true}}};

Position rolled(const Position& position, int die, HouseRules rules = {}) {
    return moved(position, {Move::Kind::Roll, die}, rules).value();
}

bool isOnBoard(const Position& position) {
    return std::ranges::min(position.squares) >= 0 && std::ranges::max(position.squares) <= finish;
}

} // namespace

class RaceRulesTest : public QObject {
    Q_OBJECT

private slots:
    void everySquareDoesWhatItShould() {
        const QList<int> wheels{6, 23, 40, 55, 69, 83};
        const QList<int> pauses{9, 27, 60, 93};
        const QMap<int, int> leadsTo{{5, 0},   {13, 7},  {17, 11}, {33, 27}, {38, 32}, {50, 44}, {64, 58}, {80, 74},
                                     {94, 98}, {20, 30}, {25, 35}, {45, 55}, {63, 73}, {72, 82}, {88, 98}, {90, 99}};
        for (int square = 1; square <= finish; ++square) {
            const Position after = rolled({2, {square - 1, 0}}, 1);
            const int end = leadsTo.value(square, square);
            QCOMPARE(after.squares[0], end);
            QCOMPARE(after.chooser.has_value(), wheels.contains(end));
            QCOMPARE(after.owesTurn[0], pauses.contains(end));
        }
        QCOMPARE(rolled({2, {97, 0}}, 6).winner(), 0);
    }

    void landingOnSomeoneSendsThemBackAndSilencesTheSquare() {
        QCOMPARE(rolled({2, {12, 13}}, 1).squares, (Squares{13, 7}));
        QCOMPARE(rolled({2, {1, 3}}, 2).squares, (Squares{3, 0}));
        QCOMPARE(rolled({3, {15, 16, 10}}, 1).squares, (Squares{16, 10, 4}));
        QCOMPARE(rolled({3, {15, 16, 16}}, 1).squares, (Squares{16, 4, 10}));
        QCOMPARE(rolled({2, {95, 96}}, 1).winner(), 1);
    }

    void theWheelCanComeUpOutOfTurnAndSetsOffNothing() {
        const Position open = rolled({2, {50, 51}}, 1);
        QCOMPARE(open.chooser, 1);
        QVERIFY(!moved(open, {Move::Kind::Roll, 1}, {}) && !moved(open, {Move::Kind::Bomb, 1}, {}));
        const Position swapped = moved(open, {Move::Kind::Swap, 0}, {}).value();
        QVERIFY(swapped == (Position{2, {55, 51}, {}, 1}));
        QCOMPARE(moved(open, {Move::Kind::Bomb, 0}, {})->squares, (Squares{0, 55}));
        QCOMPARE(moved(open, {Move::Kind::Bomb, 0}, {false, true})->squares, (Squares{45, 55}));
    }

    void aMissedTurnBelongsToThePlayerAndDoesNotAddUp() {
        const Position paused = rolled({2, {32, 26}}, 1);
        const Position sentBack = rolled(paused, 1);
        QVERIFY(sentBack == (Position{2, {21, 27}, {}, 1}));
        QVERIFY(rolled({2, {65, 66}, {false, true}}, 1) == (Position{2, {66, 60}, {}, 0}));
    }

    void withoutChainsOnlyTheRollSetsAnythingOff() {
        QCOMPARE(rolled({2, {93, 88}}, 1, {true}).squares, (Squares{88, 88}));
        QVERIFY(!rolled({2, {44, 0}}, 1, {true}).chooser);
    }

    void everyMoveOfTwoPlayersEndsOnTheBoard() {
        for (const HouseRules rules : everyRuleSet) {
            for (int state = 0; state < finish * finish * 2; ++state) {
                for (int die = 1; die <= 6; ++die) {
                    const Position after =
                        rolled({2, {state / 2 / finish, state / 2 % finish}, {false, state % 2 == 1}}, die, rules);
                    QVERIFY(isOnBoard(after));
                    for (const Move choice : choicesAt(after)) {
                        const Position chosen = moved(after, choice, rules).value();
                        QVERIFY(isOnBoard(chosen) && !chosen.chooser);
                    }
                }
            }
        }
    }

    void gamesOfThreeAndFourEndOnTheBoardAndCanBeSavedAnywhere() {
        Chance chance(1);
        for (int game = 0; game < 160; ++game) {
            const Setup setup{Players(3 + game % 2), everyRuleSet.at(game / 2 % 4)};
            Position position = Rules::start(setup);
            while (!position.isOver()) {
                const Move move =
                    position.chooser ? chance.pick(choicesAt(position)) : Move{Move::Kind::Roll, chance.between(1, 6)};
                position = Rules::after(setup, position, move).value();
                QVERIFY(isOnBoard(position));
                QVERIFY(Rules::positionFrom(setup, Rules::toJson(position)) == position);
            }
        }
    }

    void simulatedWinRatesAgreeWithTheOdds() {
        constexpr int games = 6000;
        Chance chance(1);
        for (const HouseRules rules : {everyRuleSet.front(), everyRuleSet.back()}) {
            const Odds odds = Odds::solve(rules).value();
            for (const Position& start : {Position{2, {51, 70}}, Position{2, {85, 30}, {true, false}, 1}}) {
                int won = 0;
                for (int game = 0; game < games; ++game) {
                    Position position = start;
                    while (!position.isOver())
                        position = position.chooser ? *moved(position, odds.bestChoice(position), rules)
                                                    : rolled(position, chance.between(1, 6), rules);
                    won += position.winner() == 0 ? 1 : 0;
                }
                QVERIFY(std::abs(static_cast<double>(won) / games - odds.chanceOf(0, start)) < 0.02);
            }
        }
    }
};

MADANG_SUITE(RaceRulesTest)
#include "race_rules_test.moc"
