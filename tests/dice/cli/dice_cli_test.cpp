#include "support/program.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace madang::test;

class DiceCliTest : public QObject {
    Q_OBJECT

private slots:
    void badUsageNamesItsCause() {
        expectRefusal("dice roll", "no command 'dice roll'");
        expectRefusal("dice strategy --fast", "fast");
        expectRefusal("dice strategy extra", "Unexpected argument 'extra'");
    }

    void diceStrategy() {
        const QJsonDocument strategy = QJsonDocument::fromJson(cli("dice strategy").out);
        QCOMPARE(strategy["claim"].toObject().size(), 21);
        QCOMPARE(strategy["doubt"]["31"].toDouble(-1), 0.0);
        QVERIFY(cli("dice strategy --beaten-claim-pays").out != strategy.toJson());
    }
};

MADANG_SUITE(DiceCliTest)
#include "dice_cli_test.moc"
