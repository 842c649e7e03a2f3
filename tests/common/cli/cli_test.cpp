#include "common/support/program.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace madang::test;

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndVersion() {
        QCOMPARE(cli("--version").out, "madang-cli " MADANG_VERSION "\n");
        QVERIFY(cli("--help").out.contains("dice strategy"));
        const Run help = cli("dice strategy --help");
        QCOMPARE(help.status, 0);
        QVERIFY(help.out.startsWith("Usage: madang-cli dice strategy") && help.out.contains("--beaten-claim-pays"));
    }

    void badUsageNamesItsCause_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* words, const QString& cause, const QString& input = {}) {
            QTest::addRow("%s: %s", words, qPrintable(cause)) << words << input << cause;
        };
        row("", "No command");
        row("dice roll", "no command 'dice roll'");
        row("dice strategy --fast", "fast");
        const QString card = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25";
        row("bingo advise", "Line 1: The card must hold 1 to 25", "1 2 3 |");
        row("bingo advise", "7 is called twice", card + " | 7 7");
        row("bingo advise --lines 1", "already finished", card + " | 1 2 3 4 5");
        row("tilt solve -", "Map 2: The map needs a hole", "41/15\n41/11");
        row("tilt solve -", "This row has 1 cell,", "41\n1");
        row("tilt generate", "--moves needs a range");
        row("tilt generate --moves 5 --size 12x5", "from 2 to 11");
        row("race odds 3", "OTHER is missing");
        row("bridge deal --north hcp=17-15", "needs a range");
        row("bridge deal --north strong", "not a condition");
        row("bridge deal --east cards=AA...", "each card once");
        row("bridge deal --north spades=8+ --south spades=6+", "Spades: the hands need at least 14");
        row("bridge deal --format dup", "must be one of text, pbn, lin");
        row("bridge convert -", "no complete deal", "hello");
        row("bridge analyze no-such-file", "does not exist");
        row("race odds 99 0", "MOVER must be a whole number from 0 to 98");
        row("dice strategy extra", "Unexpected argument 'extra'");
    }

    void badUsageNamesItsCause() {
        QFETCH(QString, words);
        QFETCH(QString, input);
        QFETCH(QString, cause);
        const Run run = cli(words, input.toUtf8());
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(cause.toUtf8()), run.err);
    }

    /// A seed deals the same boards in every release. These values must never change.
    void seededDealsArePinned_data() {
        QTest::addColumn<QString>("conditions");
        QTest::addColumn<QByteArray>("digest");
        QTest::newRow("free") << "" << QByteArray("afb552f480786d260b68d00e6fd2a490917d1890");
        QTest::newRow("by trial") << "--north \"hcp=15-17 balanced\" --south \"spades=5+ cards=A...\""
                                  << QByteArray("9484840138bbca5ae545a92893589f9563c6b29c");
        QTest::newRow("by counting") << "--north \"spades=9+\" --east \"hearts=9+\" --south \"diamonds=9+ hcp=20\""
                                     << QByteArray("1e26a13bd921d3e55774a4b06fb634c04366a973");
    }

    void seededDealsArePinned() {
        QFETCH(QString, conditions);
        QFETCH(QByteArray, digest);
        const QByteArray boards = cli("bridge deal --boards 200 --seed 2026 --format pbn " + conditions).out;
        QCOMPARE(QCryptographicHash::hash(boards, QCryptographicHash::Sha1).toHex(), digest);
    }

    void dealsWithoutASeedDiffer() { QVERIFY(cli("bridge deal").out != cli("bridge deal").out); }

    void bingoAdvise() {
        const QByteArray card = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25";
        QCOMPARE(cli("bingo advise --lines 1", card + " | 1 2 3 4\r\n" + card + " | 5 10 15 25").out, "5\n20\n");
    }

    void tiltSolve() {
        QCOMPARE(cli("tilt solve -", "11311/41213/12151/11112/11113\n411/151/111").out, "3 DRU\nunsolvable\n");
    }

    void aRequestThatCannotBeMetPrintsWhatItFoundAndExits1() {
        const Run run = cli("tilt generate --moves 2 --size 2x2 --count 50 --seconds 1 --seed 1");
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("Time ran out"));
        QVERIFY(cli("tilt solve -", run.out).out.startsWith("2 "));
    }

    void raceOdds() { QCOMPARE(cli("race odds 84 98 --no-chains").out, "0.166667\n"); }

    void diceStrategy() {
        const QJsonDocument strategy = QJsonDocument::fromJson(cli("dice strategy").out);
        QCOMPARE(strategy["claim"].toObject().size(), 21);
        QCOMPARE(strategy["doubt"]["31"].toDouble(-1), 0.0);
        QVERIFY(cli("dice strategy --beaten-claim-pays").out != strategy.toJson());
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
