#include "games/bingo/model/bingo_game.h"
#include "games/bingo/model/simple_callers.h"

#include <QTest>

using namespace madang;
using namespace madang::bingo;

namespace {

Numbers numbers(const QList<int>& list) {
    Numbers set;
    for (const int number : list)
        set = set.with(number);
    return set;
}

/// On the card that holds 1 to 25 in order.
Marks cells(const QList<int>& list) {
    return Card().marks(numbers(list));
}

} // namespace

class BingoRulesTest : public QObject {
    Q_OBJECT

private slots:
    void rowsColumnsAndDiagonalsAreLines() {
        QCOMPARE(fullLines(cells({6, 7, 8, 9, 10})), 1);
        QCOMPARE(fullLines(cells({2, 7, 12, 17, 22})), 1);
        QCOMPARE(fullLines(cells({1, 7, 13, 19, 25, 5, 9, 17, 21})), 2);
        QCOMPARE(fullLines(cells({2, 3, 4, 5, 6})), 0);
        QCOMPARE(fullLines((1U << 25) - 1), 12);
    }

    void theFirstToTheTargetWinsAndBothAtOnceDraw() {
        Chance chance(1);
        const Card other = Card::shuffled(chance);
        const Numbers fourLines = numbers({1, 2, 3, 4, 5, 6, 11, 16, 21, 7, 13, 19, 25, 9, 17});
        QCOMPARE(outcomeOf({Card(), other}, fourLines), Outcome::PlayerWon);
        QCOMPARE(outcomeOf({other, Card()}, fourLines), Outcome::ComputerWon);
        QCOMPARE(outcomeOf({Card(), Card()}, fourLines), Outcome::Draw);
        QCOMPARE(outcomeOf({Card(), Card(), 4, Side::Player, true}, fourLines), Outcome::PlayerWon);
        QCOMPARE(outcomeOf({Card(), Card()}, fourLines.without(17)), Outcome::Playing);
        QVERIFY(!Rules::after({Card(), other}, {fourLines}, {24}));
    }

    void eachLevelChoosesAsTheRulesSay() {
        QCOMPARE(easyChoices(cells({1, 2})), ((1U << 25) - 1) & ~3U);
        QCOMPARE(normalChoices(cells({1, 2, 13})), cells({3, 4, 5, 7, 19, 25}));
        QCOMPARE(normalChoices(cells({1, 2, 3, 4, 5, 6})), cells({11, 16, 21}));
        QCOMPARE(hardChoices(0), cells({13}));
        QCOMPARE(hardChoices(cells({6, 7, 8, 9, 1, 25})), cells({10}));
    }

    void aNumberIsCalledOnceAndOnlyInTurn() {
        BingoGame game(Chance(1));
        game.letComputerCall();
        game.call(0);
        game.call(26);
        QCOMPARE(game.game().moveCount(), 0);
        game.call(7);
        game.call(8);
        QCOMPARE(game.game().moveCount(), 1);
        game.letComputerCall();
        game.call(7);
        QCOMPARE(game.game().moveCount(), 2);
    }

    void undoTakesBackAPairAndGamesSurviveSaving() {
        Chance chance(1);
        for (int round = 0; round < 30; ++round) {
            BingoGame game{Chance(chance.bits())};
            game.setOptions({static_cast<Level>(round % 3)});
            QVERIFY(game.setup().player != game.setup().computer);
            while (game.outcome() == Outcome::Playing) {
                const Position before = game.position();
                game.call(anyOf(easyChoices(before.called.bits), chance) + 1);
                game.letComputerCall();
                const Position after = game.position();
                game.undo();
                QVERIFY(game.position() == before);
                game.redo();
                QVERIFY(game.position() == after);
            }
            BingoGame restored(Chance(0));
            restored.prepareRestore(game.snapshot()())();
            QVERIFY(restored.setup() == game.setup() && restored.position() == game.position());
            QCOMPARE(restored.options().level, game.options().level);
        }
    }
};

QTEST_GUILESS_MAIN(BingoRulesTest)
#include "bingo_rules_test.moc"
