#include "games/race/words/race_phones.h"
#include "games/race/words/race_words.h"
#include "support/party.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::race;

class RacePhoneTest : public QObject {
    Q_OBJECT

private slots:
    void theHintSaysWhyEvenForABombThatDoesNothing() {
        const SeatedPlayers seated(numbered({{}, {PlayedBy::Expert}}), {Character::Cat, Character::Bear});
        const Odds odds = *Odds::solve({});
        QVERIFY(
            explainBestChoice(seated, {.squares = {40, 0}, .chooser = 0}, odds)
                .startsWith(
                    "Bomb Bear. They are on 0, so nothing happens, but you have to choose something. A swap would send you back 40"));
        QVERIFY(explainBestChoice(seated, {.squares = {6, 70}, .chooser = 0}, odds)
                    .startsWith("Swap with Bear: you gain 64"));
    }

    void aGuestIsToldOfEveryBombUntilTheirNextTurn() {
        test::GuestParty<RaceGame> party(welcomeGuests);
        const QList<Guest> guests{party.join("Ann"), party.join("Bo"), party.join("Cy")};
        int bombs = 0;
        while (bombs < 5) {
            if (party.game.isUntouched() || party.table.isOver())
                party.game.newGame(numbered({guests[0].asPlayer(), guests[1].asPlayer(), guests[2].asPlayer()}), {});
            const int seat = party.game.actors().first();
            const PhoneDisplay display = party.displayOf(guests[seat]);
            const bool bombsCy =
                seat != 2 && !display.cells.isEmpty() && party.game.view(Viewer::room()).position.squares[2] > 0;
            QVERIFY(party.room.tap(guests[seat].id, display.question, test::tapsOn(display).last()));
            if (!bombsCy)
                continue;
            ++bombs;
            const PhoneDisplay victims = party.displayOf(guests[2]);
            const PhoneDisplay::Remark news{party.table.seated().character(seat),
                                            QString("\u2068%1\u2069 bombs you back to 0.").arg(guests[seat].name)};
            QVERIFY(victims.news.contains(news));
            QCOMPARE(victims.track[2].along, 0);
            QVERIFY(!victims.cells.isEmpty() || victims.note.startsWith(news.text));
        }
    }
};

MADANG_SUITE(RacePhoneTest)
#include "race_phone_test.moc"
