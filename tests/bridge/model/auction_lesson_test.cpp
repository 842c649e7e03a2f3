#include "games/bridge/model/bidding/bidding.h"
#include "games/bridge/model/coach/quiz.h"
#include "games/bridge/model/dealing/briefs/brief_dealer.h"
#include "games/bridge/model/dealing/briefs/recipes.h"
#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/model/formats/board_writer.h"
#include "games/bridge/model/formats/dlm_writer.h"
#include "games/bridge/model/play/play_game.h"
#include "games/bridge/model/set/board_edits.h"
#include "games/bridge/words/bidding_words.h"
#include "support/games.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::bridge;

class AuctionLessonTest : public QObject {
    Q_OBJECT

    static QString noteOn(const Meaning& meaning) { return BiddingWords(Notation::Symbols).noteOn(meaning); }

    static Board staymanBoard(int number = 1) {
        Board board =
            Board::numbered(number, dealFrom("AQ8.K653.KQ7.Q85 JT97.T98.JT9.JT9 K2.AQ42.A83.7432 6543.J7.6542.AK6"));
        board.dealer = Seat::North;
        return board;
    }

private slots:
    void aFilledAuctionHasItsNotesAndIsReadBackWhole() {
        Board board = staymanBoard();
        QVERIFY(fillAuction(board, noteOn));
        QCOMPARE(namesOf(board.record.auction), "1NT Pass 2C Pass 2H Pass 4H Pass Pass Pass");
        QVERIFY(board.record.auction[2].explanation.startsWith("Stayman"));
        setAuction(board, board.record.auction, {}, Card::named(u"SJ"), noteOn);
        for (const BoardFormat format : {BoardFormat::Pbn, BoardFormat::Lin})
            QVERIFY(readBoards(decodeBoardFile(writeBoards(format, {board})).text)->boards.first().record ==
                    board.record);
    }

    void aRecordedContractIsNeverOverruled() {
        Board board = staymanBoard();
        setAuction(board, {}, Contract::named(u"3NT", Seat::North), Card::named(u"SJ"), noteOn);
        const Board before = board;
        QVERIFY(!fillAuction(board, noteOn));
        QVERIFY(board == before);
    }

    void computersFollowTheTeacherForAsLongAsThePupilDoes() {
        Board board = staymanBoard();
        setAuction(board, *readAuction("1C P 1H P 3NT P P P"), {}, Card::named(u"D9"), noteOn);
        const auto playedAfter = [&](const QString& call) {
            PlayGame game(Chance(1));
            test::Computers computers(game);
            game.play(board, {}, {Mode::Bridge});
            for (const QString& made : {call, QString("P")}) {
                computers.skip();
                game.act({indexOf(Seat::South), game.question(), *Call::named(made)});
            }
            computers.skip();
            return game.homeView().sight;
        };
        QCOMPARE(namesOf(playedAfter("1H").auction->calls), namesOf(board.record.auction));
        QCOMPARE(playedAfter("1H").play.all().front().card.name(), "D9");
        QVERIFY(namesOf(playedAfter("1D").auction->calls).startsWith("1C Pass 1D Pass 1H"));
    }

    void conditionsComeBackFromAFileAndDamagedOnesAreNamed() {
        const Brief brief = withQuietOpponents(lessonRecipes().last().brief, true).turnedBy(1);
        const QString text = QString::fromLatin1(
            writeBoards(BoardFormat::Pbn, {staymanBoard()}, [&](const Board&) { return Brief(brief); }));
        const BoardFile file = *readBoards(text);
        QVERIFY(file.omissions.isEmpty());
        QCOMPARE(file.briefs[file.boards.first().origin], brief);
        QCOMPARE(nameOfBrief(brief, {}), "Pre-empt");
        QVERIFY(readBoards(QString(text).replace("good=", "nice="))->leavesOut(Omission::Kind::UnknownValue));
    }

    void theComputersOpenWhatTheWeakRecipesDeal() {
        for (const Recipe& recipe : lessonRecipes().last(2)) {
            const BriefDealer dealer = *BriefDealer::of(recipe.brief);
            Shuffler shuffler(1);
            for (int count = 0; count < 30; ++count) {
                const Hand hand = dealer.deal(1, shuffler)->deal[Seat::North];
                const Call call = Bidding(Seat::North, Vulnerability::None).choose(hand).call;
                QCOMPARE(call.level, recipe.name == "Weak two" ? 2 : 3);
                QVERIFY(isGoodSuit(hand.holding(allSuits.at(indexOf(call.strain)))));
            }
        }
    }

    void aTurnedBoardAgreesWithItsNumberAndKeepsItsAuction() {
        Board board = staymanBoard(7);
        fillAuction(board, noteOn);
        QCOMPARE(board.record.contract->declarer, Seat::North);
        makeStandard(board, true);
        QVERIFY(isStandard(board));
        QCOMPARE(board.record.contract->declarer, Seat::South);
        QCOMPARE(namesOf(finishAuction(board)), namesOf(board.record.auction));
    }

    void questionsGoRoundTheCalls() {
        QStringList answers;
        for (int number = 1; number <= 4; ++number)
            answers << questionOf(staymanBoard(number)).answer.name();
        QCOMPARE(answers.join(' '), "2C 2H 4H 1NT");
    }

    void aMachinesFileHoldsTheCardsAndRefusesOddNumbers() {
        Board board =
            Board::numbered(3, dealFrom("AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"));
        board.occasion.event = "Cup 봄";
        const DlmFile file = *dlmOf({board, staymanBoard(2)});
        QVERIFY(file.lostLetters);
        QVERIFY(file.bytes.startsWith(
            "[Document]\r\nHeadline=Cup\r\nStatus=Show\r\nDuplicates=1\r\nFrom board=2\r\nTo board=3\r\n"));
        QVERIFY(file.bytes.contains("Checksum=1\r\n"));
        QVERIFY(file.bytes.contains("Duplicates 03=0\r\nBoard 03=aaaaaabffffffkkkkkklpppppp013\r\n"));
        QCOMPARE(file.bytes.count("\r\n"), 10 + 2 * 99);
        QCOMPARE(dlmOf({board, staymanBoard(1)}).error().kind, DlmProblem::Kind::Missing);
        QCOMPARE(dlmOf({board, board}).error().kind, DlmProblem::Kind::Repeated);
        QCOMPARE(dlmOf({staymanBoard(100)}).error().kind, DlmProblem::Kind::NumberTooHigh);
    }
};

MADANG_SUITE(AuctionLessonTest)
#include "auction_lesson_test.moc"
