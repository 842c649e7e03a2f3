#include "core/table/seated_players.h"
#include "support/suite.h"

#include <cmath>

using namespace madang;

class CastTest : public QObject {
    Q_OBJECT

private slots:
    void peopleGoByTheirPresentNames() {
        Cast cast;
        cast.setPeople({{PersonId::First, "Mina"}, {static_cast<PersonId>(7), "Junho", {"Jun"}}}, "Mina");
        const Players two = cast.withPresentNames(numbered({{}, {PlayedBy::Person, "Jun"}}));
        QCOMPARE(two[0].name + ' ' + two[1].name, "Mina Junho");
        QVERIFY(isYou(cast.withPresentNames(numbered({{}, {PlayedBy::Easy}})), 0));
        QVERIFY(cast.withPresentNames(numbered({{}, {PlayedBy::Person, "Mina"}}))[0].name.isEmpty());
    }

    void theFirstFourDifferInColourToEveryEye() {
        // Usual sight, and Machado's model of no red, no green and no blue cones, on linear RGB.
        using Matrix = std::array<double, 9>;
        const std::array<Matrix, 4> eyes{Matrix{1, 0, 0, 0, 1, 0, 0, 0, 1},
                                         Matrix{0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052},
                                         Matrix{0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969},
                                         Matrix{1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304}};
        const auto seen = [](Character face, const Matrix& eye, std::size_t channel) {
            double sum = 0;
            for (std::size_t from = 0; from < 3; ++from)
                sum += eye.at(3 * channel + from) * std::pow((rgbOf(face) >> (16 - 8 * from) & 0xFF) / 255.0, 2.2);
            return 255 * std::pow(std::max(0.0, sum), 1 / 2.2);
        };
        for (int people = 1; people <= 4; ++people) {
            const QList<Character> faces =
                Cast().charactersOf(numbered(Players(people) + Players(4 - people, {PlayedBy::Easy})));
            for (int pair = 0; pair < 16; ++pair) {
                for (const Matrix& eye : eyes) {
                    const auto gap = [&](std::size_t channel) {
                        return seen(faces[pair / 4], eye, channel) - seen(faces[pair % 4], eye, channel);
                    };
                    QVERIFY2(pair / 4 == pair % 4 || std::hypot(gap(0), gap(1), gap(2)) > 65,
                             qPrintable(nameOf(faces[pair / 4]) + nameOf(faces[pair % 4])));
                }
            }
        }
    }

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
