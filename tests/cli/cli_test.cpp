#include "support/program.h"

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
        row("race odds 3", "OTHER is missing");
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
