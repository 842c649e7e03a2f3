#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/model/formats/save_losses.h"

#include "support/suite.h"

using namespace madang;
using namespace madang::bridge;

namespace {

/// "@" stands for a deal's tag, "$" for its hands in LIN, and "&&" for a link to it. Single quotes stand for double
/// ones.
BoardFile recordIn(QString text) {
    text.replace('@', "[Deal 'N:AKT2.Q54.J9.8763 QJ9.AKT3.876.T95 876.J98.AKT5.QJ4 543.762.Q432.AK2']\n")
        .replace("$,", "S876HJ98DAKT5CQJ4,S543H762DQ432CAK2,SAKT2HQ54DJ9C8763,")
        .replace("&&", "http://x/h.html?s=s876hj98dakt5cqj4&w=s543h762dq432cak2&n=sakt2hq54dj9c8763&d=n&")
        .replace('\'', '"');
    return *readBoards(text);
}

QString toldOf(const Board& board) {
    const BoardRecord& record = board.record;
    QStringList parts{seatNames[board.dealer] + ':'};
    for (const Call& call : record.auction)
        parts << call.name() + (call.explanation.isEmpty() ? QString() : '(' + call.explanation + ')');
    parts << (record.contract ? record.contract->name() + seatNames[record.contract->declarer] : QString())
          << namesOf(record.play) << (record.tricks ? QString::number(*record.tricks) : QString())
          << record.players[Seat::South] << record.note;
    return parts.join(' ').simplified();
}

QString warningsOf(const QList<Omission>& omissions) {
    QStringList lines;
    for (const Omission& omission : omissions)
        lines << describe(omission);
    return lines.join('\n');
}

Board analysedBoard() {
    Board board = recordIn("@[Auction 'N'] 1NT AP [Play 'E'] HA").boards.first();
    Analysis analysis;
    analysis.tricks = {{{8, 6, 7, 7, 7}, {5, 7, 6, 6, 5}, {8, 6, 7, 7, 7}, {5, 7, 6, 6, 5}}};
    analysis.scoreForNorthSouth = 100;
    analysis.contracts = {{2, Strain::Hearts, Holder::EastWest, -1}, {2, Strain::Clubs, Holder::West, -2}};
    board.analysis = analysis;
    return board;
}

} // namespace

class RecordFileTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("told");
        QTest::addColumn<QString>("warning");
        const auto add = [](const char* name, const QString& text, const QString& told, const QString& warning = {}) {
            QTest::newRow(name) << text << told << warning;
        };
        const QString contract = "@[Declarer 'N'][Contract '2S']";
        add("a link", "&&sn=Ann+Lee&a=1d(4%2B !D)d1sppp&p=hah8h2h4{Oh}&c=8",
            "N: 1D(4+ ♦) X 1S Pass Pass Pass 1SS 8 Ann Lee Oh", "wrong seat leads");
        add("a link's play", "&&a=1S!P2SPPP&p=HAH8H2H4c10&c=8", "N: 1S! Pass 2S Pass Pass Pass 2SN HA H8 H2 H4 CT 8");
        add("a link's other parts", "&&k=s", "N:", "tags: k=.");
        add("a plus in a link", "http://x/?lin=md|3$,|nt|Lead+the+!HK,+5%2B!|", "N: Lead the ♥K, 5+!");
        add("no suit", "md|3$,|nt|Good!Count !Sxx|", "N: Good!Count ♠xx");
        add("no dealer", "@[Auction 'S'] 1D AP", "S: 1D Pass Pass Pass 1DS");
        add("no-break spaces", "@[Auction 'N'] 1D\u00A0Pass", "N: 1D Pass");
        add("no dealer, and dashes", "@[Auction 'W'] - - 1H", "E: 1H");
        add("alerts", "@[Auction 'N'] 1C! Pass 1D =1= X =2= [Note '1:Alert'][Note '2:!H: 5']",
            "N: 1C! Pass 1D! X!(♥: 5)");
        add("declarers' result", contract + "[Result 'NS 9']", "N: 2SN 9");
        add("defenders' result", contract + "[Result 'EW 4']", "N: 2SN 9");
        add("a plus in the play", contract + "[Play 'E'] H3 H8 H2 HQ\n+ + + SA", "N: 2SN H3 H8 H2 HQ SA");
        add("a bad result", contract + "[Result '14']", "N: 2SN", "“Result 14” could not be used");
        add("the wrong leader", contract + "[Play 'W'] CA C3 C5 C4", "N: 2SN", "contradicts the auction");
        add("a revoke", contract + "[Play 'E'] HA S6 H2 H4", "N: 2SN HA", "“S6” cannot be the next card");
        add("no contract", "@[Play 'E'] HA", "N:", "has no contract");
        add("another contract", contract + "[Auction 'N'] 1S AP", "N: 1S Pass Pass Pass 2SN", "not the one");
        add("another dealer", "[Dealer 'N']@[Auction 'E'] 1H", "N:", "does not start with the dealer");
        add("a bad call", "md|3$,|mb|1S|mb|8S|mb|p|", "N: 1S", "“8S” is not a call");
        add("an open brace", "@\n{oops\n\n@", "N:", "Line 3: A “{” is never closed");
        add("other tags", "[Scoring 'MP']@[Room 'Open']", "N:", "tags: Scoring, Room.");
        add("a repeated tag", "[Site 'a']\n[Site 'b']@", "N:", "Line 2: The tag Site is repeated");
        add("a loose note", "@[Auction 'N'] 1S [Note '1:why']", "N: 1S", "“why” belongs to no call");
        add("a bad vulnerability", "[Vulnerable '%1']@", "N:", "Board 1 on line 1: “Vulnerable %1”");
    }

    void reads() {
        QFETCH(QString, text);
        QFETCH(QString, told);
        QFETCH(QString, warning);
        const BoardFile file = recordIn(text);
        QCOMPARE(toldOf(file.boards.first()), told);
        QVERIFY2(warningsOf(file.omissions).contains(warning), qPrintable(warningsOf(file.omissions)));
        QCOMPARE(file.omissions.size(), warning.isEmpty() ? 0 : 1);
    }

    void anAlertIsWrittenAsANote() {
        const QList<Board> boards = recordIn("md|3$,|mb|1C!|mb|1H!|an|5 !H|").boards;
        const QString pbn = decodeBoardFile(writeBoards(BoardFormat::Pbn, boards)).text;
        QVERIFY(pbn.endsWith("1C =1= 1H =2=\r\n*\r\n[Note \"1:Alert\"]\r\n[Note \"2:5 ♥\"]\r\n"));
        QVERIFY(readBoards(pbn)->boards == boards);
        QVERIFY(writeBoards(BoardFormat::Lin, boards).contains("mb|1H!|an|5 !H|"));
    }

    void aPassedOutBoardHasNoDeclarerOrResult() {
        const BoardFile file = recordIn("@[Auction 'N'] AP");
        const QString pbn = writeBoards(BoardFormat::Pbn, file.boards);
        QVERIFY(pbn.contains("[Declarer \"\"]\r\n[Contract \"Pass\"]\r\n[Result \"\"]"));
        QVERIFY(readBoards(pbn)->boards == file.boards && readBoards(pbn)->omissions.isEmpty());
    }

    void whatLinCannotHoldIsNamed() {
        const QList<Board> boards = recordIn("[Event 'Cup']@[Declarer 'N'][Contract '2S']{a|b}").boards;
        const QString loss = (*lossOf(BoardFormat::Lin, boards, false, {}))();
        QVERIFY(loss.contains("the event") && loss.contains("without the auction") && loss.contains("“|”"));
        QVERIFY(omissionsOf(BoardFormat::Pbn, boards).isEmpty());
    }

    void aSavedAnalysisComesBack() {
        const QString pbn = writeBoards(BoardFormat::Pbn, {analysedBoard(), analysedBoard()});
        QVERIFY(pbn.indexOf("[Play") < pbn.indexOf("[OptimumResultTable"));
        QVERIFY(readBoards(pbn)->boards == QList<Board>(2, analysedBoard()));
        QVERIFY(readBoards(pbn)->omissions.isEmpty());
    }

    void aTableThatWasChangedOrIsAnotherBoardsIsNotTaken() {
        const QString pbn = writeBoards(BoardFormat::Pbn, {analysedBoard()});
        for (const auto& [from, to] : {std::pair("N NT  7", "N NT  8"),
                                       {"EW -100", "EW -300"},
                                       {"EW 2H", "EW 3H"},
                                       {"\"None\"", "\"All\""},
                                       {"8763 QJ9.AKT3.876.T95", "8765 QJ9.AKT3.876.T93"},
                                       {"MadangPar", "Other"}}) {
            const BoardsRead file = readBoards(QString(pbn).replace(from, to));
            QVERIFY2(!file->boards.first().analysis && file->leavesOut(Omission::Kind::OtherTables), from);
        }
    }
};

MADANG_SUITE(RecordFileTest)
#include "record_file_test.moc"
