#include "games/bridge/model/analysis/analyst.h"
#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/model/formats/board_writer.h"
#include "games/bridge/words/board_words.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QSignalSpy>

using namespace madang::bridge;

namespace {

Board boardToAnalyse(const QString& deal) {
    return readBoards(QString("[Deal \"" + deal + "\"]"))->boards.first();
}

Board slowBoard() {
    return boardToAnalyse("S:Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962 .Q853.AJ962.KT74");
}

/// North and South make seven spades and nothing in no trumps, where the leader cashes a whole suit.
Board solidSuits() {
    return boardToAnalyse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432");
}

} // namespace

class AnalystTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (DdsProcess::findProgram().isEmpty())
            QSKIP("Built without DDS");
    }

    void aSlowDealCostsThatBoardOnly() {
        Analyst impatient(DdsProcess::findProgram(), std::chrono::milliseconds(50));
        QSignalSpy failures(&impatient, &Analyst::failed);
        impatient.analyse(slowBoard());
        QVERIFY(failures.wait(60'000));
        QCOMPARE(failures[0][0].value<Analyst::Failure>(), Analyst::Failure::TooSlow);
    }

    void aCrashCostsThatBoardOnly() {
        Analyst analyst;
        QSignalSpy failures(&analyst, &Analyst::failed);
        QSignalSpy answers(&analyst, &Analyst::solved);
        analyst.analyse(slowBoard());
        analyst.findChild<QProcess*>()->kill();
        QVERIFY(failures.wait(60'000));

        Board board = solidSuits();
        analyst.analyse(board);
        QVERIFY(answers.wait(60'000));
        QCOMPARE(failures.size(), 1);
        board.analysis = answers[0][0].value<Analysis>();
        QCOMPARE(board.analysis->tricksOf(Seat::South, Strain::Spades), 13);
        QCOMPARE(board.analysis->tricksOf(Seat::South, Strain::NoTrump), 0);
        QCOMPARE(parText(*board.analysis, Notation::Symbols), "Par: 7♠ by NS (NS +1510)");
        QVERIFY(writeBoards(BoardFormat::Pbn, {board}).contains("[OptimumScore \"NS 1510\"]"));
        QVERIFY(boardFrom(toJson(board)) == board);
    }

    void theHelperEndsWithItsInput() {
        QProcess helper;
        helper.start(DdsProcess::findProgram(), {});
        helper.write(QJsonDocument(toJson(slowBoard())).toJson(QJsonDocument::Compact) + '\n');
        helper.closeWriteChannel();
        QVERIFY(helper.waitForFinished(60'000));
        QCOMPARE(helper.readAll(), "");
    }
};

MADANG_SUITE(AnalystTest)
#include "analyst_test.moc"
