#include "support/program.h"
#include "support/suite.h"

#include <QCryptographicHash>

using namespace madang::test;

class BridgeCliTest : public QObject {
    Q_OBJECT

private slots:
    void badUsageNamesItsCause() {
        expectRefusal("bridge deal --north hcp=17-15", "needs a range");
        expectRefusal("bridge deal --north strong", "not a condition");
        expectRefusal("bridge deal --east cards=AA...", "each card once");
        expectRefusal("bridge deal --north spades=8+ --south spades=6+", "Spades: the hands need at least 14");
        expectRefusal("bridge deal --format dup", "must be one of text, pbn, lin");
        expectRefusal("bridge convert -", "no complete deal", "hello");
        expectRefusal("bridge analyze no-such-file", "does not exist");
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

    void capitalsAndBritishSpellingAreTaken() {
        QVERIFY(cli("bridge deal --format PBN").out.startsWith("% PBN"));
        QVERIFY(cli("bridge analyse --help").out.startsWith("Usage: madang-cli bridge analyze"));
    }

    void lessonConditionsAndAFixedDealerAreTaken() {
        const Run run = cli(
            "bridge deal --boards 8 --format pbn --dealer W --ns \"hcp=25-27 major=8+\" --north \"cards=Axx... or minor=6+\"");
        QCOMPARE(run.out.count("[Dealer \"W\"]"), 8);
        expectRefusal("bridge deal --ns hcp=25+ --ew hcp=16+", "at least 41 HCP");
        expectRefusal("bridge deal --ns balanced", "not for a pair");
        expectRefusal("bridge deal --north \"hcp=3 or\"", "both sides");
        expectRefusal("bridge deal --dealer ns", "--dealer must be");
    }

    void bidAnswersEachLine() {
        const Run run = cli("bridge bid", "n ew | AQ8.K63.KQ74.Q85 |\nN All | AQ52.KJ63.74.J85 | 1NT P\n");
        QVERIFY(run.out.startsWith(
            "1NT | hcp=15-17 spades=2-5 hearts=2-5 diamonds=2-5 clubs=2-5 balanced | Strong no-trumps."));
        QVERIFY(run.out.contains("\n2C | "));
        expectRefusal("bridge bid", "'1H' is not higher", "N None | AQ8.K63.KQ74.Q85 | 1S 1H");
        expectRefusal("bridge bid", "auction is over", "N None | AQ8.K63.KQ74.Q85 | 1S P P P");
        expectRefusal("bridge bid", "12 cards", "N None | AQ8.K63.KQ74.Q8 |");
        expectRefusal("bridge deal --auction \"1NT P 2D P 2S\"", "never make call 5");
    }

    void convertAddsAuctionsAndWritesForAMachine() {
        const QByteArray boards = cli("bridge deal --boards 2 --format pbn --auction \"1NT P 2C\"").out;
        QCOMPARE(cli("bridge convert --bid -", boards).out.count("1NT Pass 2C =1="), 2);
        QVERIFY(cli("bridge convert --format DLM -", boards).out.contains("To board=2\r\n"));
        expectRefusal("bridge deal --boards 100 --format dlm", "1 to 99");
    }

    void onlyFullConversionKeepsTheRecord() {
        const QByteArray board =
            "[North \"Ann\"][Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -\"]{Lay it down}";
        QVERIFY(!cli("bridge convert -", board).out.contains("Ann"));
        const QByteArray full = cli("bridge convert --full -", board).out;
        QVERIFY(full.contains("[North \"Ann\"]") && full.contains("{Lay it down}"));
    }

    void whatIsLeftOutIsNamed() {
        const QByteArray board =
            "[Event \"Cup\"][North \"Ann\"][Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -\"]";
        QVERIFY(cli("bridge convert --full -", board).err.isEmpty());
        QVERIFY(cli("bridge convert -", board).err.contains("--full"));
        QVERIFY(cli("bridge convert --full --format lin -", board).err.contains("no place for the event"));
        QVERIFY(cli("bridge convert --full -", board + "{oops").err.contains("never closed"));
    }

    void tricksAndAdviseAnswerEachLine() {
        const QString start = "7S S | N:.AKQJT98765432.. ..AKQJT98765432. AKQJT98765432... - | ";
        const Run tricks = cli("bridge tricks", (start + "CA H2 D2 S2 SA\n\n" + start + "CA H2 D2").toUtf8());
        if (tricks.err.contains("without the DDS"))
            QSKIP("Built without DDS");
        QCOMPARE(tricks.out.count('\n'), 2);
        QVERIFY(tricks.out.startsWith("CK=13 CQ=13 "));
        QCOMPARE(cli("bridge advise --seed 1", "3NT S | N:AQ2.T98.7654.432 - 543.AKQ.AKQJ.AKQ - | SK").out, "SA\n");
    }

    void anIllegalLineOfPlayNamesItsCause() {
        const QString start = "3NT S | N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765 | ";
        expectRefusal("bridge tricks", "Line 1: It is West's turn", start + "SA");
        expectRefusal("bridge tricks", "North must follow suit", start + "HA SA");
        expectRefusal("bridge tricks", "HA is played twice", start + "HA HA");
        expectRefusal("bridge tricks", "'8S S' is not a contract", "8S S | N:- - - - |");
        expectRefusal("bridge tricks", "whole deal", "1S S | N:- - - - |");
        expectRefusal("bridge advise", "West's hand is missing", "1S S | N:- - - - |");
        expectRefusal("bridge advise", "not followed suit",
                      "3NT S | N:AKQJ.T98.765.432 - 765.432.AKQJ.T98 - | HA H8 CA H2 HK H9 H5 H3 HQ");
    }
};

MADANG_SUITE(BridgeCliTest)
#include "bridge_cli_test.moc"
