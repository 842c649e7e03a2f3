#include "bingo/duel.h"
#include "games/bingo/model/bingo_game.h"
#include "games/bingo/model/computers/simple_callers.h"
#include "support/disk.h"
#include "support/games.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThreadPool>

using namespace madang;
using namespace madang::bingo;
using namespace madang::test;

namespace {

Called numbers(const QList<int>& list) {
    Called set;
    for (const int number : list)
        set = set.with(number);
    return set;
}

/// On the card that holds 1 to 25 in order.
Marks cells(const QList<int>& list) {
    return Card().marks(numbers(list));
}

Setup duel(const Card& persons, const Card& computers, const Terms& terms = {}) {
    return {numbered({{PlayedBy::Person}, {PlayedBy::Hard}}), {persons, computers}, terms};
}

Position positionOf(const BingoGame& game) {
    return game.view(Viewer::room()).position;
}

} // namespace

class BingoRulesTest : public QObject {
    Q_OBJECT

private slots:
    void rowsColumnsAndDiagonalsAreLines() {
        QCOMPARE(Grid().fullLines(cells({6, 7, 8, 9, 10})), 1);
        QCOMPARE(Grid().fullLines(cells({2, 7, 12, 17, 22})), 1);
        QCOMPARE(Grid().fullLines(cells({1, 7, 13, 19, 25, 5, 9, 17, 21})), 2);
        QCOMPARE(Grid().fullLines(cells({2, 3, 4, 5, 6})), 0);
        QCOMPARE(Grid().fullLines((1U << 25) - 1), 12);
    }

    void theFirstToTheTargetWinsAndBothAtOnceDraw() {
        Chance chance(1);
        const Card other = Card::shuffled(chance);
        const Called fourLines = numbers({1, 2, 3, 4, 5, 6, 11, 16, 21, 7, 13, 19, 25, 9, 17});
        QCOMPARE(winnersOf(duel({}, other), fourLines), QList{0});
        QCOMPARE(winnersOf(duel(other, {}), fourLines), QList{1});
        QCOMPARE(winnersOf(duel({}, {}), fourLines), (QList{0, 1}));
        QCOMPARE(winnersOf(duel({}, {}, {.tieGoesToPeople = true}), fourLines), QList{0});
        QVERIFY(winnersOf(duel({}, {}), numbers({1, 2, 3, 4, 5, 6, 11, 16, 21, 7, 13, 19, 25, 9})).isEmpty());
        QVERIFY(!Rules::after(duel({}, other), {fourLines}, {24}));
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
        Computers(game).skip();
        choose(game, {0});
        choose(game, {26});
        QCOMPARE(game.moveCount(), 0);
        choose(game, {7});
        choose(game, {8});
        QCOMPARE(game.moveCount(), 1);
        Computers(game).skip();
        choose(game, {7});
        QCOMPARE(game.moveCount(), 2);
    }

    void undoTakesBackAPairAndGamesSurviveSaving() {
        Chance chance(1);
        for (int round = 0; round < 30; ++round) {
            BingoGame game{Chance(chance.bits())};
            game.setLevel(allLevels.at(round % 3));
            QVERIFY(truthOf(game).setup.cards[0] != truthOf(game).setup.cards[1]);
            while (!game.actors().isEmpty()) {
                const Position before = positionOf(game);
                choose(game, {anyOf(easyChoices(before.called.small().bits), chance) + 1});
                Computers(game).skip();
                const Position after = positionOf(game);
                game.undo();
                QVERIFY(positionOf(game) == before);
                game.redo();
                QVERIFY(positionOf(game) == after);
            }
            BingoGame restored(Chance(0));
            restored.prepareRestore(game.snapshot()())();
            QVERIFY(!canTellApart(game, restored, Viewer::at(personsSeat)));
            QCOMPARE(restored.options().players[computersSeat].playedBy,
                     game.options().players[computersSeat].playedBy);
        }
    }

    void aHiddenCardLeavesNoTraceInAnyOtherView() {
        Chance chance(1);
        for (int round = 0; round < 40; ++round) {
            const int owner = round % 2;
            Setup setup = duel(Card::shuffled(chance), Card::shuffled(chance), {.hidden = true, .countsAloud = false});
            BingoGame::Game one(setup);
            setup.cards[owner] = Card::shuffled(chance);
            BingoGame::Game other(setup);
            for (int calls = chance.below(14); calls > 0; --calls) { // too few to make four lines
                const Move move{anyOf(easyChoices(one.position().called.small().bits), chance) + 1};
                QVERIFY(one.play(move) && other.play(move));
            }
            BingoGame game(Chance(1));
            BingoGame twin(Chance(2));
            restoreInto(game, one);
            restoreInto(twin, other);
            QVERIFY(canTellApart(game, twin, Viewer::at(owner)));
            QVERIFY(!canTellApart(game, twin, Viewer::at(1 - owner)) && !canTellApart(game, twin, Viewer::room()));
        }
    }

    void askingWhoseTurnItIsStartsNoSolver() {
        BingoGame game(Chance(1));
        Computers computers(game);
        computers.showing().setSight(Showing::Sight::Hidden);
        game.setLevel(PlayedBy::Expert);
        choose(game, {7});
        const QSignalSpy ready(&game, &TurnModel::computerReady);
        QVERIFY(game.isComputersTurn());
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(ready.isEmpty());
        computers.showing().setSight(Showing::Sight::Clear);
        computers.showing().catchUp();
        QTRY_COMPARE_WITH_TIMEOUT(game.moveCount(), 2, 60'000);
    }

    void aSaveOfVersion1ResumesAsTheSameDuel() {
        BingoGame game(Chance(1));
        const QTemporaryDir folder;
        put(folder.filePath("a.json"), contentOf(TESTS_FOLDER "/releases/version-1/saves/bingo.json"));
        QVERIFY(!SaveFile(folder.filePath("a.json"), game.migrations()).load([&](const QJsonObject& save) {
            game.prepareRestore(save)();
        }));
        const View view = game.view(Viewer::room());
        QVERIFY(view.position == (Position{numbers({7, 9, 13, 24}), personsSeat}));
        QVERIFY(view.cards[personsSeat]->numberAt(1) == 23 && view.cards[computersSeat]->numberAt(1) == 9);
        QCOMPARE(game.eventAt(1, Viewer::room()).number, 9);
    }

    void threeWhoFinishOnOneCallShareFirstPlace() {
        Chance chance(1);
        Setup setup{numbered({{PlayedBy::Easy}, {PlayedBy::Person}, {PlayedBy::Hard}, {PlayedBy::Person}}),
                    {{}, {}, {}, Card::shuffled(chance)},
                    {1}};
        QCOMPARE(winnersOf(setup, numbers({1, 2, 3, 4, 5})), (QList{0, 1, 2}));
        setup.terms.tieGoesToPeople = true;
        QCOMPARE(winnersOf(setup, numbers({1, 2, 3, 4, 5})), QList{1});
    }

    void computersPlayEveryTableToItsEndAndItSurvivesSaving() {
        Chance chance(1);
        for (int round = 0; round < 21; ++round) {
            Options options{{}, {3 + round % 3}, {chance.between(25, 99)}, 1 + round % 3};
            while (options.players.size() < 2 + round % 7)
                options.players.append({allLevels.at(chance.below(3))});
            options.players = numbered(options.players);
            BingoGame game{Chance(chance.bits())};
            game.startWith(options);
            Computers(game).skip();
            QVERIFY(game.actors().isEmpty());
            for (const Call& call : game.firstCalls(game.moveCount()))
                QVERIFY(truthOf(game).setup.cards[call.seat].cellOf(call.number));
            BingoGame restored(Chance(0));
            restored.prepareRestore(game.snapshot()())();
            QVERIFY(!canTellApart(game, restored, Viewer::room()));
        }
    }

    void aHiddenCardsLinesAreCalledOutWhoeverMadeThem() {
        const Setup setup = duel({}, {}, {.hidden = true});
        const Position before{numbers({1, 2, 3, 4})};
        const Event event = Rules::eventOf(setup, before, {5}, *Rules::after(setup, before, {5}), Viewer::at(0));
        QVERIFY(!event.after.cards[1]);
        QCOMPARE(event.seatsWithNewLines(), (QList{0, 1}));
    }
};

MADANG_SUITE(BingoRulesTest)
#include "bingo_rules_test.moc"
