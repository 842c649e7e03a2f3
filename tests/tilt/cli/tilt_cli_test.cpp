#include "support/program.h"
#include "support/suite.h"

using namespace madang::test;

class TiltCliTest : public QObject {
    Q_OBJECT

private slots:
    void badUsageNamesItsCause() {
        expectRefusal("tilt solve -", "Map 2: The map needs a hole", "41/15\n41/11");
        expectRefusal("tilt solve -", "This row has 1 cell,", "41\n1");
        expectRefusal("tilt generate", "--moves needs a range");
        expectRefusal("tilt generate --moves 5 --size 12x5", "from 2 to 11");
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

    void optionsAreTakenAsPeopleTypeThem() {
        QCOMPARE(cli("tilt generate --moves 2 --size 5×5 --seconds 2147483647 --seed 1").out,
                 cli("tilt generate --moves 2 --seed 1").out);
        expectRefusal("tilt generate --moves 999999999+", "between 1 and 1000000");
        expectRefusal("tilt solve - --encoding none-such", "no encoding that is known");
        const QByteArray wide("\x14\xff\x15\xff\n\0\x11\xff\x11\xff", 10);
        QVERIFY(cli("tilt solve -", wide).err.contains("--encoding"));
        QCOMPARE(cli("tilt solve - --encoding utf-16le", wide).out, "1 R\n");
    }
};

MADANG_SUITE(TiltCliTest)
#include "tilt_cli_test.moc"
