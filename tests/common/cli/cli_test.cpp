#include "support/program.h"
#include "support/suite.h"

#include <QFile>
#include <QRegularExpression>

using namespace madang::test;

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasHelp() {
        QCOMPARE(cli("--version").out, "madang-cli " MADANG_VERSION "\n");
        int commands = 0;
        for (const QRegularExpressionMatch& line :
             QRegularExpression("(?m)^  (\\w+ \\w+)").globalMatch(cli("--help").out)) {
            const Run help = cli(line.captured(1) + " --help");
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.startsWith("Usage: madang-cli " + line.captured(1).toUtf8()));
            ++commands;
        }
        QVERIFY(commands > 0);
    }

    void anUnknownCommandIsNamed() {
        expectRefusal("", "No command");
        expectRefusal("chess play", "no command 'chess play'");
    }

    void helpThatCannotBeWrittenIsAFailure() {
        if (!QFile::exists("/dev/full"))
            QSKIP("There is no full device here");
        const QString command = QRegularExpression("(?m)^  (\\w+ \\w+)").match(cli("--help").out).captured(1);
        QCOMPARE(statusWith("madang-cli", command + " --help", "/dev/null", "/dev/full"), 1);
        QCOMPARE(statusWith("madang", "--help", "/dev/null", "/dev/full"), 1);
    }

    void theWindowTakesTheOptionsOfQt() {
        QCOMPARE(statusWith("madang", "-session 10a_1 -style fusion -reverse --language KO --version",
                            QProcess::nullDevice(), QProcess::nullDevice()),
                 0);
    }
};

MADANG_SUITE(CliTest)
#include "cli_test.moc"
