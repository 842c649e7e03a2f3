#include "games/dice/words/dice_phones.h"
#include "support/party.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::dice;
using namespace madang::test;

class DiceTableTest : public QObject {
    Q_OBJECT

private slots:
    void aGameThatIsSlowToStartLeavesThePhonesAtOneStartedAfterIt() {
        GuestParty party(welcomeGuests);
        const Guest ann = party.join("Ann");
        std::function<void()> finishSaving;
        connect(&party.game, &Storable::saveWanted, this, [&](const auto& then) { finishSaving = then; });
        party.table.playAgain();

        DiceGame later(Chance(2));
        TableSession laterTable(later, party.cast, party.clock);
        welcomeGuests(laterTable, party.room, later);
        later.newGame(numbered({ann.asPlayer(), {}}), BeatenClaim::IsFree, 1);
        QCOMPARE(party.room.session(), &laterTable);
        finishSaving();
        QCOMPARE(party.room.session(), &laterTable);
    }
};

MADANG_SUITE(DiceTableTest)
#include "dice_table_test.moc"
