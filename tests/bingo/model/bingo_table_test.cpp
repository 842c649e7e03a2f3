#include "games/bingo/model/lists/word_list.h"
#include "games/bingo/words/bingo_phones.h"
#include "games/bingo/words/class_session.h"
#include "support/games.h"
#include "support/party.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace madang;
using namespace madang::bingo;
using namespace madang::test;

namespace {

/// A class of three on phones whose cards have all the entries, each entry with a clue.
struct ClassWithClues {
    ClassWithClues() {
        Pool pool;
        for (int number = 1; number <= 9; ++number)
            pool.words.append({QString("word %1").arg(number), QString("clue %1").arg(number)});
        room.open({});
        for (int id = 1; id <= 3; ++id)
            room.add({static_cast<GuestId>(id), QString("Pupil %1").arg(id)});
        Chance chance(1);
        classroom.load({"", pool, dealClassCards({{3}, 1}, 9, chance), 3});
        for (int cell = 0; cell < 3 * 9; ++cell)
            classroom.act({cell / 9, classroom.question(), {PupilChoice::Kind::Mark, cell % 9}});
    }

    Ruling claim(int seat) { return classroom.act({seat, classroom.question(), {PupilChoice::Kind::Claim}}); }

    /// Calls until the clue of that call, counted from 1, is up.
    void callUpToClue(int call) {
        while (classroom.round().called < call - 1 || !classroom.round().showsClue)
            classroom.callNext();
    }

    Room room;
    Classroom classroom{Chance(1)};
    ClassSession session{classroom, room};
};

} // namespace

class BingoTableTest : public QObject {
    Q_OBJECT

private slots:
    void otherWordsOnTheSameCardsEndTheRound() {
        Classroom classroom{Chance(1)};
        ClassSet set{"", {.words = QList<Entry>(25, {"word"})}, {Card()}};
        classroom.load(set);
        classroom.callNext();
        set.pool.words.first() = {"corrected"};
        classroom.load(set);
        QCOMPARE(classroom.round().called, 1);
        set.pool.words.fill({"other"});
        classroom.load(set);
        QCOMPARE(classroom.round().called, 0);
    }

    void theNoticeAndThePhonesNameTheGuestWhoseTurnItIs() {
        GuestParty party(welcomeGuests);
        const Guest ann = party.join("Ann");
        const Guest bo = party.join("Bo");
        const Guest cy = party.join("Cy");
        party.game.startWith({.players = numbered({ann.asPlayer(), bo.asPlayer(), cy.asPlayer()})});
        party.tapFirst(ann);
        party.room.setAway(ann.id, true);
        party.room.setAway(bo.id, true);
        QVERIFY(party.table.describeMissing().startsWith("Bo is away"));
        QCOMPARE(party.displayOf(cy).note, party.table.describeMissing());
        party.table.setStandIn(bo.id, StandIn::Computer);
        QVERIFY(party.table.describeMissing().startsWith("Ann is away"));
    }

    void aLatecomerIsSeatedWhileTheTabIsHiddenAndAfterNewGameWasOpen() {
        GuestParty party(welcomeGuests);
        const Guest ann = party.join("Ann");
        const Card hosts = truthOf(party.game).setup.cards.first();
        party.table.showing().setSight(Showing::Sight::Hidden);
        const Guest bo = party.join("Bo");
        QVERIFY(party.table.hasPlaceFor(ann.id) && party.table.hasPlaceFor(bo.id));
        QVERIFY(truthOf(party.game).setup.cards.first() == hosts);
        QCOMPARE(party.game.undoStep(), Model::Step::Nothing);

        const QList<Guest> offered = party.room.guests();
        const Guest cy = party.join("Cy");
        const Players chosen = numbered({{}, ann.asPlayer()});
        party.table.noteChosenTable(chosen, offered);
        party.game.startWith({.players = chosen});
        QVERIFY(party.table.hasPlaceFor(cy.id) && !party.table.hasPlaceFor(bo.id));
    }

    void undoPassesOverAStandInsCalls() {
        GuestParty party(welcomeGuests);
        const Guest ann = party.join("Ann");
        choose(party.game, {7});
        party.room.setAway(ann.id, true);
        party.table.setStandIn(ann.id, StandIn::Computer);
        party.clock.tick();
        QCOMPARE(party.game.moveCount(), 2);
        party.table.undo();
        QCOMPARE(party.game.moveCount(), 0);
        party.table.redo();
        QCOMPARE(party.game.moveCount(), 2);
    }

    void aGameWithNumbersKeepsTheWordsOfTheLastOne() {
        BingoGame game(Chance(1));
        Pool pool;
        for (const QChar letter : QString("abcdefghi"))
            pool.words.append({letter});
        game.startWith({.grid = {3}, .pool = pool, .target = 1});
        QVERIFY(!game.hasUnsavedWork());
        game.startWith({});
        QVERIFY(readWordList(game.keptList().source()).entries == pool.words && game.hasUnsavedWork());
    }

    void aClaimOnAClueWaitsForTheAnswer() {
        ClassWithClues lesson;
        const int needed = *winningCall(lesson.classroom.viewAt(0).own.card, lesson.classroom.round().order, 3);
        lesson.callUpToClue(needed);
        QCOMPARE(lesson.claim(0), Ruling::Accepted);
        QCOMPARE(lesson.classroom.viewAt(0).verdict, ClaimVerdict::Waiting);
        QCOMPARE(lesson.claim(0), Ruling::NotAllowed);
        QVERIFY(lesson.classroom.winners().isEmpty());

        const QSignalSpy heard(&lesson.classroom, &Classroom::claimHeard);
        lesson.classroom.callNext();
        QCOMPARE(lesson.classroom.winners(), QList{2});
        QCOMPARE(heard.size(), 1);
        QCOMPARE(lesson.session.displayFor(lesson.room.guests().first()).note, "Your card is right.");
    }

    void winnersRankByTheCallAndThenByWhoClaimedFirst() {
        ClassWithClues lesson;
        lesson.callUpToClue(8);
        lesson.claim(2);
        lesson.callUpToClue(9);
        lesson.claim(1);
        lesson.claim(0);
        lesson.classroom.callNext();
        QCOMPARE(lesson.classroom.winners(), (QList{4, 3, 2}));

        Classroom restored(Chance(2));
        restored.prepareRestore(lesson.classroom.snapshot()())();
        QCOMPARE(restored.winners(), (QList{4, 3, 2}));
    }
};

MADANG_SUITE(BingoTableTest)
#include "bingo_table_test.moc"
