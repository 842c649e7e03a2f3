#include "games/bingo/model/classroom/classroom.h"

#include "support/mutation.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::bingo;

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void aHalfComposedSyllableFindsItsWord() {
        const Pool pool{0, {{"사과"}, {"수박"}, {"Su"}}};
        QCOMPARE(pool.find("수ㅂ", {1, 2, 3}), 2);
        QCOMPARE(pool.find("sU", {1, 2, 3}), 3);
        QVERIFY(!pool.find("배", {1, 2, 3}));
    }

    void cardsDifferAndUseTheEntriesEvenly() {
        Chance chance(1);
        for (const int pool : {8, 13, 99}) {
            const QList<Card> cards = dealClassCards({{3}, 500, true}, pool, chance);
            QList<int> uses(pool + 1);
            for (const Card& card : cards) {
                QVERIFY(cards.count(card) == 1 && card.numberAt(4) == Card::freeCell);
                for (const int number : card.numbers())
                    ++uses[number];
            }
            QVERIFY(std::ranges::max(uses.mid(1)) - std::ranges::min(uses.mid(1)) <= 1);
        }
    }

    void aWinIsDatedAndItsLengthEstimated() {
        QCOMPARE(winningCall({}, {9, 1, 2, 3, 4, 5, 6}, 1), 6);
        QVERIFY(!winningCall({}, {1, 2, 3, 4, 5}, 2));
        // One line of a 5×5 card is most often there by the 15th of 25 calls.
        QVERIFY(std::abs(callsToFirstWin({{}, {}, {Card()}, 1}) - 15) <= 1);
    }

    void aRoundThatWasEndedComesBackAlsoAfterARestart() {
        Classroom classroom(Chance(1));
        classroom.load({"Monday", {}, {Card()}, 1});
        classroom.callNext();
        classroom.callNext();
        const QList<int> calls = classroom.round().calls();
        classroom.newRound();
        Classroom restored(Chance(2));
        restored.prepareRestore(classroom.snapshot()())();
        restored.undo();
        QCOMPARE(restored.round().calls(), calls);
    }

    void aDamagedSetIsRefused() {
        Classroom classroom(Chance(1));
        classroom.load({"Monday", {}, {Card()}, 1});
        const QByteArray good = classroom.draft("bingo").bytes();
        QVERIFY(classroom.reader()(good, {}));
        QVERIFY(!classroom.reader()(QByteArray(good).replace("[1,2,", "[2,2,"), {}));
        QVERIFY(!classroom.reader()(good.chopped(9), {}));
    }

    void mutatedSetsAreReadOrRefused() {
        Chance chance(1);
        Classroom classroom(chance);
        classroom.load({"Set", Pool{12}, dealClassCards({{3}, 2}, 12, chance), 1});
        const QByteArray sample = classroom.draft({}).bytes();
        int read = 0;
        for (int round = 0; round < 5000; ++round) {
            const auto reading = classroom.reader()(test::mutated(sample, "0123456789 -,", chance), {});
            if (!reading)
                continue;
            ++read;
            reading->open({});
            QVERIFY(callsToFirstWin(*classroom.set()) <= classroom.set()->pool.size());
        }
        QVERIFY(read > 10 && read < 5000);
    }
};

MADANG_SUITE(ClassroomTest)
#include "classroom_test.moc"
