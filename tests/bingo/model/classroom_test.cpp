#include "games/bingo/model/classroom/classroom.h"
#include "games/bingo/model/lists/word_list.h"

#include "support/mutation.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::bingo;

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void wordLists_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& text, const QString& expected) {
            QTest::newRow(name) << text << expected;
        };
        row("lines", "\ufeff a \r\n\r\n007\u00a0\rb\u200b", "a|007|b");
        row("one line", "苹果，梨、\"a, b\"", "苹果|梨|a, b");
        row("a row", "a\tb, c", "a|b, c");
        row("a comma in some", "Hello, world\nb", "Hello, world|b");
        row("tabs", "a\tx, y\nb", "a=x, y|b");
        row("CSV", "\"a\",\"say \"\"x\"\"\"\nb,\n,\n", "a=say \"x\"|b");
        row("a title above columns", "sep=,\nFruit\na,x\nb,y", "Fruit|a=x|b=y");
        row("fenced", "```text\na\nb\n```", "a|b");
        row("a tab in a quoted cell", "a,\"x\ty\"\nb,z", "a=x y|b=z");
        row("inches", "3\" nail\tx, y\n5\" nail\tz, w", "3\" nail=x, y|5\" nail=z, w");
        row("semicolons", "a;x\nb;y", "a=x|b=y");
        row("numbered", "3. a\n4) b", "a|b");
        row("decimals", "1.5\n2.5", "1.5|2.5");
        row("numbers that skip", "1. a\n3. b", "1. a|3. b");
        row("bullets", "•\ta\n•\tb", "a|b");
        row("negative numbers", "-1\n-2", "-1|-2");
        row("a repeat from a Mac", "감\n\u1100\u1161\u11b7\nb", "감|b");
        row("an open quote", "a,x\n\"b,y\nc,z", "Line 2: A quotation mark is out of place, or never closed.");
        row("a lone clue", "a\tx\n\ty", "Line 2: This clue has no word before it.");
        row("a long word", "a\n" + QString(61, 'x'), "Line 2: A word may have at most 60 characters.");
    }

    void wordLists() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto list = readWordList(text);
        QStringList entries;
        for (const Entry& entry : list ? list->entries : QList<Entry>())
            entries << (entry.clue.isEmpty() ? entry.word : entry.word + '=' + entry.clue);
        QCOMPARE(list ? entries.join('|') : describe(list.error()), expected);
        QVERIFY(!list || readWordList(writeWordList(list->entries))->entries == list->entries);
    }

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

    void mutatedWordListsAreReadOrRefused() {
        const QByteArrayList samples{"cat,\"a pet, small\"\ndog,barks\n고양이,냥\n", "a\tb\r\nc\td\r\n",
                                     "苹果，梨、桃; x"};
        Chance chance(1);
        int read = 0;
        for (int round = 0; round < 3000; ++round) {
            const auto list =
                readWordList(decodeText(test::mutated(chance.pick(samples), "\",;\t\n\r a\xff", chance)).text);
            if (!list || list->entries.size() < 2) // one line is read as a row of words
                continue;
            ++read;
            const auto again = readWordList(writeWordList(list->entries));
            QVERIFY2(again && again->entries == list->entries, qPrintable(writeWordList(list->entries)));
        }
        QVERIFY(read > 1000 && read < 3000);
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
