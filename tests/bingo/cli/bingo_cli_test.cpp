#include "support/program.h"
#include "support/suite.h"

#include <QFile>

using namespace madang::test;

class BingoCliTest : public QObject {
    Q_OBJECT

private slots:
    void badUsageNamesItsCause() {
        const QString card = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25";
        expectRefusal("bingo advise", "Line 1: The card must hold 1 to 25", "1 2 3 |");
        expectRefusal("bingo advise", "7 is called twice", card + " | 7 7");
        expectRefusal("bingo advise --lines 1", "already finished", card + " | 1 2 3 4 5");
        expectRefusal("bingo advise --level person", "one of easy, normal, hard, expert,");
    }

    void bingoAdvise() {
        const QByteArray card = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25";
        QCOMPARE(cli("bingo advise --lines 1", card + " | 1 2 3 4\r\n" + card + " | 5 10 15 25").out, "5\n20\n");
    }

    void aLevelMayBeInCapitalsAndAFailedReadIsAFailure() {
        QCOMPARE(cli("bingo advise --level Expert").status, 0);
        if (!QFile::exists("/proc/self/mem"))
            QSKIP("There is no unreadable file here");
        QCOMPARE(statusWith("madang-cli", "bingo advise", "/proc/self/mem", "/dev/null"), 2);
    }

    void cardsAreRowsOfStringsWithNullForAFreeCentre() {
        const QByteArray cards = cli("bingo cards --numbers 8 --size 3 --free-centre --count 2 --seed 1").out;
        QVERIFY(cards.startsWith("[[[\"") && cards.count(",null,") == 2);
        expectRefusal("bingo cards --words - --size 3", "needs 9 entries, and there are only 2", "a, b");
        expectRefusal("bingo cards --numbers 20 --size 4 --free-centre", "odd width");
    }

    void aNoticeNamesTheOptionThatReadsAListOtherwise() {
        const QByteArray grid = "Week 2\na,b,c\nd,e,f\ng,h,i\n";
        expectRefusal("bingo cards --words - --size 3", "--column all", grid);
        const Run run = cli("bingo cards --words - --size 3 --column ALL --skip 1", grid);
        QVERIFY(run.status == 0 && run.out.contains("\"i\"") && !run.out.contains("Week"));
        QVERIFY(run.err.contains("Week 2") && run.err.contains("--skip 0"));
        expectRefusal("bingo cards --words - --column 4", "does not have the column", grid);
        expectRefusal("bingo cards --words - --column 0", "--column", grid);
        expectRefusal("bingo cards --numbers 30 --skip 1", "--words");
    }
};

MADANG_SUITE(BingoCliTest)
#include "bingo_cli_test.moc"
