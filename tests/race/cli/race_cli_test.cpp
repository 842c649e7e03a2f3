#include "support/program.h"
#include "support/suite.h"

using namespace madang::test;

class RaceCliTest : public QObject {
    Q_OBJECT

private slots:
    void badUsageNamesItsCause() {
        expectRefusal("race odds 3", "OTHER is missing");
        expectRefusal("race odds 99 0", "MOVER must be a whole number from 0 to 98");
    }

    void raceOdds() { QCOMPARE(cli("race odds 84 98 --no-chains").out, "0.166667\n"); }
};

MADANG_SUITE(RaceCliTest)
#include "race_cli_test.moc"
