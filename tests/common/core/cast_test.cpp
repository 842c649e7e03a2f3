#include "core/table/seated_players.h"
#include "support/suite.h"

using namespace madang;

class CastTest : public QObject {
    Q_OBJECT

private slots:
    void everyoneAtAFullTableHasTheirOwnFace() {
        for (int people = 0; people <= 10; ++people) {
            const Players table =
                numbered(Players(people, {PlayedBy::Person}) + Players(10 - people, {PlayedBy::Easy}));
            const QList<Character> faces = Cast().charactersOf(table);
            QVERIFY(std::ranges::all_of(faces, [&](Character face) { return faces.count(face) == 1; }));
        }
    }

    void aChoiceFollowsItsPlayerToAnotherTable() {
        Cast cast;
        cast.choose(numbered({{PlayedBy::Person, "Mina"}}), {Character::Bear});
        const Players table = numbered({{PlayedBy::Easy}, {PlayedBy::Person, "Jun"}, {PlayedBy::Person, "Mina"}});
        QCOMPARE(cast.charactersOf(table), (QList{Character::Owl, Character::Cat, Character::Bear}));
    }

    void aTypedNameIsIsolatedInASentence() {
        const SeatedPlayers seated(numbered({{PlayedBy::Person, "דן"}, {PlayedBy::Easy}}),
                                   {Character::Cat, Character::Fox});
        QCOMPARE(seated.turnOf(0), "\u2068דן\u2069's turn");
        QCOMPARE(seated.turnOf(1), "Fox's turn");
    }
};

MADANG_SUITE(CastTest)
#include "cast_test.moc"
