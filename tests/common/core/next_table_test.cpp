#include "core/table/cast.h"
#include "core/table/next_table.h"
#include "core/words/shortened.h"
#include "support/suite.h"

using namespace madang;

namespace {

Guest guest(int id, const QString& name, bool isAway = false) {
    return {static_cast<GuestId>(id), name, Character::Fox, isAway};
}

Players next(const Players& last, const QList<Guest>& guests) {
    return nextTable(numbered(last), guests, {3, {PlayedBy::Easy}, PlayedBy::Easy});
}

QString namesAt(const Players& table) {
    QStringList names;
    for (const Player& player : table)
        names << (!player.isPerson() ? "computer" : player.isGuest() ? "phone:" + player.name : "screen");
    return names.join(' ');
}

} // namespace

class NextTableTest : public QObject {
    Q_OBJECT

private slots:
    void guestsTakeComputersSeatsAndThenFreeOnes() {
        QCOMPARE(namesAt(next({{PlayedBy::Easy}, {}}, {guest(1, "Ann"), guest(2, "Bo"), guest(3, "Cy")})),
                 "phone:Ann screen phone:Bo");
    }

    void aGuestWhoIsAwayKeepsASeatOnlyWhileNobodyNeedsIt() {
        const Guest ann = guest(1, "Ann", true);
        const Players last{{}, ann.asPlayer()};
        QCOMPARE(namesAt(next(last, {ann, guest(2, "Bo")})), "screen phone:Ann phone:Bo");
        QCOMPARE(namesAt(next(last, {ann, guest(2, "Bo"), guest(3, "Cy")})), "screen phone:Cy phone:Bo");
        QCOMPARE(namesAt(next({{}, {PlayedBy::Easy}}, {ann})), "screen computer");
        QCOMPARE(namesAt(next(last, {})), "screen computer");
    }

    void aGuestWithTheNameOfThePersonAtTheScreenGetsASeatOfTheirOwn() {
        QCOMPARE(namesAt(next({{PlayedBy::Person, "Ann"}, {PlayedBy::Easy}}, {guest(1, "ann")})), "screen phone:ann 2");
    }

    void guestsWhoWishForOneFaceKeepWhatTheyWereGiven() {
        const QList<Guest> guests{guest(1, "Ann"), guest(2, "Bo")};
        const Players table = next({{PlayedBy::Easy}, guests[0].asPlayer(), {}}, guests);
        Cast cast;
        QCOMPARE(cast.charactersOf(table).first(2), (QList{Character::Pig, Character::Fox}));
        cast.choose(numbered({{PlayedBy::Person, "Bo"}, {PlayedBy::Person, "Ann"}}), {Character::Fox, Character::Pig});
        cast.choose({table.last()}, {Character::Fox});
        QCOMPARE(cast.charactersOf(next(table, guests)).first(2), (QList{Character::Pig, Character::Fox}));
        QCOMPARE(playersFrom(toJson(table), 3), table);
    }

    void aStandInThatAnOlderSaveNamesIsNotTheSeatsOwner() {
        const QJsonObject person{{"control", "person"}, {"name", ""}, {"number", 1}};
        const QJsonObject lent{{"control", "expert"}, {"name", "Ann"}, {"number", 2}, {"guest", 7}};
        QCOMPARE(namesAt(playersFrom(QJsonArray{person, lent}, 2)), "screen phone:Ann");
    }

    void aLongNameIsCutBetweenCharacters() {
        QCOMPARE(shortened("Alexandria", 10), "Alexandria");
        QCOMPARE(shortened("Alexandrian", 10), "Alexandri…");
        QCOMPARE(shortened("가나다라마바사", 8), "가나다라…");
        QCOMPARE(shortened("ab👨‍👩‍👧cdef", 5), "ab👨‍👩‍👧…");
    }
};

MADANG_SUITE(NextTableTest)
#include "next_table_test.moc"
