#include "core/chance.h"
#include "games/bridge/model/dealing/dealer.h"
#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/model/formats/board_writer.h"

#include "support/mutation.h"
#include "support/suite.h"
#include <QStringEncoder>

using namespace madang;
using namespace madang::bridge;

namespace {

constexpr auto hands = "AKT2.Q54.J9.8763 QJ9.AKT3.876.T95 876.J98.AKT5.QJ4 543.762.Q432.AK2";
constexpr auto linHands = "S876HJ98DAKT5CQJ4,S543H762DQ432CAK2,SAKT2HQ54DJ9C8763";

/// "@" stands for the usual deal's tag, and "$" for its hands in LIN. Single quotes stand for double ones.
QString expanded(QString text) {
    return text.replace('@', QString("[Deal 'N:%1']").arg(hands)).replace('$', linHands).replace('\'', '"');
}

/// Number, dealer, vulnerability and event of each board, which must all hold the usual deal. Then the warnings.
QString summary(const BoardsRead& read) {
    if (!read)
        return describe(read.error());
    QStringList parts;
    for (const Board& board : read->boards) {
        const QString deal = toJson(board)[3] == hands ? "" : "wrong deal ";
        parts << (deal + QString::number(board.number) + letterOf(board.dealer) +
                  vulnerabilityNames[board.vulnerability] + ' ' + board.occasion.event)
                     .trimmed();
    }
    for (const Skipped& skipped : read->skipped)
        parts << describe(skipped);
    return parts.join(", ");
}

BoardsRead readBoardBytes(const QByteArray& bytes, const std::optional<Encoding>& encoding = {}) {
    return readBoards(decodeBoardFile(bytes, encoding).text);
}

void row(const char* name, const QString& text, const QString& expected = "1NNone") {
    QTest::newRow(name) << expanded(text) << expected;
}

} // namespace

class BoardFileTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        row("only deals", "@\n@\r\n\r\n@", "1NNone, 2ENS, 3SEW");
        row("any order", "@ [Vulnerable 'Both'] [ Dealer\n'w' ] [Board '7']", "7WAll");
        row("love", "[Board '2'][Vulnerable 'Love']@\n\n[Board '3'][Vulnerable '-']@", "2ENone, 3SNone");
        row("from another seat", "[Deal 's:876.j98.akt5.qj4 543.762.q432.ak2 akt2.q54.j9.8763 -']");
        row("tens and suit letters", "[Deal 'N:S2AK10.HQ54.DJ9.C8763 QJ9.AK103.876.1095 876.J98.AKT5.QJ4 -']");
        row("escapes", "[Event 'a \\'b\\' \\\\ ; {c}'][Table 'x\\2R']\n'{'\n@", "1NNone a \"b\" \\ ; {c}");
        row("comments", "% @\n; @\n[Board '5']{ @\n\n @ }\n@ ; @", "5NNS");
        row("an open brace", "{ oops\n@");
        row("as before", "[Event 'A']@\n\n[Event '#']@\n\n@", "1NNone A, 2ENS A, 3SEW");
        row("carried on", "[Event '##A']@\n\n@\n\n[Event 'B']@", "1NNone A, 2ENS A, 3SEW B");
        row("carried anew", "[Event '##A']@\n\n[Event 'B']@\n\n@", "1NNone A, 2ENS B, 3SEW B");
        row("an open brace before a later comment", "@\n{ a { b\n\n[Board '5']\n@\n{ c }\n\n@", "1NNone, 5NNS, 3SEW");
        row("an open brace before one in a tag", "{ a\n[Event '}']\n@", "1NNone }");
        row("a repeated tag", "[Event 'A'][Board '7'][Dealer 'W'][Event 'B']@[Event 'C'][Vulnerable 'NS']", "7WNS A");
        row("no empty lines", "[Event 'A'][Board '7']@[Event 'B'][Dealer 'N'][Board '8']@", "7SAll A, 8NNone B");
        row("a link with an encoded space", "see http://x/h.html?lin=pn|a|md|1$|sv|b|ah|Board%207|pg||", "7SAll");
        row("encoded links", "http://x/?lin=md%7C1$%7Csv%7Cb%7C\nhttp://x/?bbo=y&lin=ah%7CBoard%209%7Cmd%7C2$%7C",
            "1SAll, 9WEW");
        row("a link by seats", "http://x/?s=s876hj98dakt5cqj4&w=s543h762dq432cak2&n=sakt2hq54dj9c8763&b=7&d=w&v=-",
            "7WNone");
        row("LIN with many commas", "md|3$" + QString(100'000, ',') + '|');
        row("other matter", "@\n[Auction 'N']\n1NT Pass\n[Note '1:x']\n[Note '2:y']\n\nGenerated 7 hands");
        row("double spaced", "[Board '9']\n\n[Dealer 'S']\n\n@\n\n[Board '10']\n\n@", "9SEW, 10EAll");
        row("a repeated card", "@\n\n[Board '2']\n[Deal 'N:AKT2.Q54.J9.8763 AJ9.AKT3.876.T95 - -']",
            "1NNone, Board 2 on line 4 was skipped. The card SA is there twice.");
        row("a short hand", "[Deal 'E:AKT2.Q54.J9.876 - - -']\n@",
            "2ENS, Board 1 on line 1 was skipped. East has 12 card(s).");
        row("hands missing", "[Deal 'N:AKT2.Q54.J9.8763 - - -']",
            "There is no complete deal in it, in PBN or LIN. Board 1 on line 1 was skipped. More than one hand is missing.");
        row("LIN", "qx|o4|md|1$,|sv|0|ah|Board 33|pg||", "33SNone");
        row("LIN number from the room", "qx|o4|nt|md|nt|[Deal 'x']|md|2$|sv|e|", "4WEW");
        row("LIN rooms", "vg|Cup,1|qx|o1|md|3$|pg||\nqx|c1|md|3$|pg||\nqx|o1|md|3$|pg||", "1NNone Cup, 1NNone Cup");
        row("LIN heading first", "ah|Board 2|sv|b|md|4$|\nah|Board 3|sv|n|md|1$|", "2EAll, 3SNS");
        row("LIN ranks rising", "md|3S678H89JD5TKAC4JQ,S345H267D234QC2KA,S2TKAH45QD9JC3678,|");
        row("LIN with a bar missing", "qx|o1|md|3$|mc|9\nqx|o2|md|4$|", "1NNone, 2ENS");
    }

    void reads() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(summary(readBoards(text)), expected);
    }

    void latin1AndUtf8() {
        const QString text = expanded("[Event 'Café']@");
        QCOMPARE(summary(readBoardBytes(text.toLatin1())), "1NNone Café");
        QCOMPARE(summary(readBoardBytes("\xef\xbb\xbf" + text.toUtf8())), "1NNone Café");
    }

    void itKnowsWhatOverwritingWouldLose() {
        QVERIFY(!readBoards(expanded("[West '?']@"))->holdsMore());
        for (const char* kept : {"@[Auction 'N'] 1S", "@{note}", "md|3$|mb|p|"})
            QVERIFY2(!readBoards(expanded(kept))->holdsMore(), kept);
        for (const char* dropped :
             {"[Dealer 'N']@[Auction 'E'] 1S", "@[Auction 'N'] 1S $3", "@[Result '7']", "md|3$|pc|SA|"})
            QVERIFY2(readBoards(expanded(dropped))->holdsMore(), dropped);
        for (const char* more : {"@[OptimumPlayTable 'x']", "% mine\n@", "@\n\nGenerated 7 hands"})
            QVERIFY2(readBoards(expanded(more))->holdsMore(), more);
        QVERIFY(readBoards(expanded("qx|o1|md|3$|qx|c1|md|3$|"))->leavesOut(Omission::Kind::OtherRoom));
        const BoardsRead analysed = readBoards(expanded("% PBN 2.1\n% EXPORT\n@\n[OptimumResultTable 'x']\nN NT 7\n"));
        QVERIFY(analysed->leavesOut(Omission::Kind::OtherTables) && !analysed->holdsMore());
    }

    void tooManyBoardsAreRefused() {
        QCOMPARE(readBoards(QString("md|3|").repeated(mostBoardsInFile + 1)).error().kind,
                 BoardFileError::Kind::TooManyBoards);
    }

    void writingThenReadingGivesTheSameBoards() {
        Chance chance(1);
        Shuffler shuffler(1);
        for (const QString title : {"", "Café", "Ã©", "마당 杯", "a\"]|b\\", "#", "##x", "{;%1"}) {
            QList<Board> boards;
            for (int count = 0; count < 20; ++count) {
                Board& board = boards.emplaceBack(Board::numbered(chance.between(1, 99), (*dealerFor({}))(shuffler)));
                board.dealer = chance.pick(allSeats);
                board.vulnerability = static_cast<Vulnerability>(chance.below(4));
                board.occasion = {title, "Here", "2026.12.25"};
            }
            QVERIFY2(readBoardBytes(writeBoards(BoardFormat::Pbn, boards))->boards == boards, qPrintable(title));
            const BoardsRead fromLin = readBoardBytes(writeBoards(BoardFormat::Lin, boards));
            for (Board& board : boards)
                board.occasion = {};
            QVERIFY(fromLin->boards == boards);
        }
    }

    void mutatedFilesAreReadOrRefused() {
        const QList<QByteArray> samples{
            expanded("% x\n[Event '##a\\''] {c\n} [Board '2']\n@ ;d\n\n[Dealer '#']@").toUtf8(),
            expanded("vg|a,b|qx|o1|md|3$,|sv|o|ah|Board 1|pg||\nqx|c1|md|3$|").toUtf8(),
            expanded(
                "@[Declarer 'S'][Contract '3NT'][Auction 'N']\n1NT =1= X AP\n[Note '1:a']\n[Play 'W']\nHA H8 H5 H2\n*")
                .toUtf8(),
            expanded("pn|a,b,c,d|md|3$,|mb|1N!|an|a|mb|p|mb|p|mb|p|pc|SA|pc|S2|mc|7|nt|x|").toUtf8()};
        const QByteArray alphabet = expanded("[]{}'\\|;%#:.,- \n\r01AKSN").toUtf8() + '\xff' + '\0';
        Chance chance(1);
        int read = 0;
        for (int round = 0; round < 10'000; ++round) {
            const QByteArray bytes = test::mutated(chance.pick(samples), alphabet, chance);
            if (const BoardsRead file = readBoardBytes(bytes)) {
                ++read;
                QCOMPARE(readBoardBytes(writeBoards(BoardFormat::Pbn, file->boards))->boards.size(),
                         file->boards.size());
            }
        }
        QVERIFY(read > 1000 && read < 9900);
    }

    void theEncodingIsDeclaredChosenOrWestern() {
        if (!Encoding::named("EUC-KR"))
            QSKIP("This Qt was built without the old Windows encodings");
        const auto file = [](const QByteArray& event) { return "[Event \"" + event + "\"]" + expanded("@").toUtf8(); };
        QCOMPARE(summary(readBoardBytes("%Content-type: text/x-pbn; charset=EUC-KR\n" + file("\xb9\xcc\xb7\xce"))),
                 "1NNone 미로");
        QCOMPARE(summary(readBoardBytes(file("\xc3\xd4\xb9\xac"), Encoding::named("GB18030"))), "1NNone 迷宫");
        QCOMPARE(summary(readBoardBytes(file("Jo\x92s \x96 \x8a"))), "1NNone Jo’s – Š");
        QCOMPARE(decodeBoardFile(file("\x92")).legibility, Legibility::Assumed);
        QCOMPARE(summary(readBoardBytes(QStringEncoder(QStringEncoder::Utf16BE)(expanded("@")))), "1NNone");
    }

    void theExportFormIsClaimedOnlyWhereItHolds() {
        for (const auto& [tag, holds] : {std::pair<QString, bool>("[Date '2026.??.25']", true),
                                         {"[Date '25/12/2026']", false},
                                         {"[Event '" + QString(300, 'x') + "']", false}}) {
            const QList<Board> boards = readBoards(expanded(tag + '@'))->boards;
            const QByteArray written = writeBoards(BoardFormat::Pbn, boards);
            QCOMPARE(written.contains("% EXPORT"), holds);
            QVERIFY(readBoardBytes(written)->boards == boards);
        }
    }

    void aLongCarriedEventIsHeldAndWrittenOnce() {
        const QString text = expanded("[Event '## " + QString(20'000, 'x') + "']" + QString("@\n\n").repeated(300));
        const QList<Board> boards = readBoards(text)->boards;
        QVERIFY(boards.last().occasion.event.isSharedWith(boards.first().occasion.event));
        const QByteArray written = writeBoards(BoardFormat::Pbn, boards);
        QVERIFY(written.size() < 4 * text.size());
        QVERIFY(readBoardBytes(written)->boards == boards);
    }

    void theMarginOfAParContractComesFromTheTable() {
        Analysis analysis;
        analysis.contracts = {{7, Strain::NoTrump, Holder::EastWest, 0}};
        analysis.tricks[indexOf(Seat::East)][indexOf(Strain::NoTrump)] = 12;
        QCOMPARE(analysisFrom(toJson(analysis)).contracts.first().overtricks, -1);
    }
};

MADANG_SUITE(BoardFileTest)
#include "board_file_test.moc"
