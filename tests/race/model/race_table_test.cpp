#include "games/race/model/die_roller.h"
#include "games/race/words/race_phones.h"
#include "support/games.h"
#include "support/party.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::race;
using namespace madang::test;

Q_DECLARE_METATYPE(madang::PlayedBy)

namespace {

/// Ann is one square from the finish and to roll, against that opponent.
void setUpLastRoll(RaceGame& game, const Guest& ann, PlayedBy opponent) {
    const Players players = numbered({ann.asPlayer(), {opponent}});
    game.newGame(players, {});
    Position last = Rules::start({players});
    last.squares[0] = finish - 1;
    QJsonObject saved = RaceGame::Game({players}).toJson();
    saved["position"] = Rules::toJson(last);
    restoreInto(game, RaceGame::Game::fromJson(saved));
}

} // namespace

class RaceTableTest : public QObject {
    Q_OBJECT

private slots:
    void aStandInsWinIsItsOwners_data() {
        QTest::addColumn<PlayedBy>("opponent");
        QTest::addColumn<QString>("against");
        QTest::newRow("among people") << PlayedBy::Person << "";
        QTest::newRow("at an Easy table") << PlayedBy::Easy << "easy";
    }

    void aStandInsWinIsItsOwners() {
        QFETCH(PlayedBy, opponent);
        QFETCH(QString, against);
        GuestParty party(welcomeGuests);
        const Guest ann = party.join("Ann");
        setUpLastRoll(party.game, ann, opponent);
        party.room.setAway(ann.id, true);
        party.table.setStandIn(ann.id, StandIn::Computer);
        party.clock.tick();
        QCOMPARE(party.results.size(), 1);
        QCOMPARE(party.results[0].ending,
                 against.isEmpty() ? GameResult::Ending::AmongPeople : GameResult::Ending::Won);
        QCOMPARE(party.results[0].opponent, against);
        QCOMPARE(party.game.wins(), (QList{1, 0}));
    }

    void playAgainGivesTheSeatOfAGuestWhoHasGoneToOneWhoWatches() {
        GuestParty party(welcomeGuests);
        QList<Guest> guests;
        for (const char* name : {"Ann", "Bo", "Cy", "Di"})
            guests << party.join(name);
        party.game.noteHint(); // so that the game has begun
        party.room.setAway(guests[1].id, true);
        QVERIFY(party.table.hasPlaceFor(guests[1].id) && !party.table.hasPlaceFor(guests[3].id));
        party.table.playAgain();
        QVERIFY(!party.table.hasPlaceFor(guests[1].id) && party.table.hasPlaceFor(guests[3].id));
    }

    void rollForMeLeavesAGuestsDieAlone() {
        GuestParty party(welcomeGuests);
        const DieRoller roller(party.game, party.table, party.clock);
        const Guest ann = party.join("Ann");
        party.game.setRollsForPeople(true);
        restoreInto(party.game, RaceGame::Game({numbered({ann.asPlayer(), {}})}));
        party.clock.tick();
        QCOMPARE(party.game.moveCount(), 0);
        restoreInto(party.game, RaceGame::Game({numbered({{}, ann.asPlayer()})}));
        party.clock.tick();
        QCOMPARE(party.game.moveCount(), 1);
    }
};

MADANG_SUITE(RaceTableTest)
#include "race_table_test.moc"
