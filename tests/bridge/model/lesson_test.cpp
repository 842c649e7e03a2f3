#include "games/bridge/model/dealing/briefs/brief_bounds.h"
#include "games/bridge/model/dealing/briefs/brief_dealer.h"
#include "games/bridge/model/dealing/briefs/brief_text.h"
#include "games/bridge/model/dealing/briefs/recipes.h"
#include "games/bridge/model/formats/save_losses.h"
#include "games/bridge/model/set/board_edits.h"
#include "games/bridge/model/set/set_document.h"
#include "games/bridge/words/brief_words.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace madang;
using namespace madang::bridge;

namespace {

constexpr auto played = uR"([Board "3"][West "Bo, B."][North "민지"][East "?"][South "Cy"][Dealer "S"][Vulnerable "EW"]
[Deal "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765"]
[Declarer "S"][Contract "3NTX"][Result "5"]
{Count your
tricks first}
[Auction "S"]
1NT! =1= Pass 3NT X AP
[Note "1: weak"]
[Play "W"]
HA H8 H5 H2
C5 C2 CA C8
-  -  S8 S5
*
)";

Board playedBoard() {
    return readBoards(played)->boards.first();
}

Board reread(BoardFormat format, const Board& board) {
    return readBoards(decodeBoardFile(writeBoards(format, {board})).text)->boards.first();
}

Brief briefOf(const QJsonObject& texts) {
    return briefFrom(texts);
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void aHandThatMeetsTwoAlternativesIsNoLikelier() {
        const auto dealer = BriefDealer::of(briefOf({{"S", "cards=A... or cards=.A.."}}));
        Shuffler shuffler(1);
        constexpr int deals = 20'000;
        int both = 0;
        for (int dealt = 0; dealt < deals; ++dealt)
            both += (dealer->deal(1, shuffler)->deal[Seat::South] & readCards(u"A.A..").cards).size() == 2 ? 1 : 0;
        // Both aces: 1/17 of all hands. At least one: 15/34. Choosing an alternative first would give 4/17.
        QVERIFY(std::abs(1.0 * both / deals - 2.0 / 15) < 0.01);
    }

    void theBoundsShutOutNoDealThatMeetsTheBrief() {
        Shuffler shuffler(2);
        for (const Brief& brief :
             {briefOf({{"NS", "hcp=24+ major=8+"}, {"N", "hcp=0-11 or hcp=12-13 balanced"}}),
              briefOf({{"E", "major=5 spades=0-4 cards=x.Axx.."}, {"NS", "hearts=4-6 cards=K..."}})}) {
            const Conditions bounds = *boundsOf(brief);
            int met = 0;
            for (int dealt = 0; dealt < 20'000; ++dealt) {
                const Deal deal = shuffler.split(Hand::wholePack(), {{13, 13, 13, 13}});
                if (!brief.allows(deal))
                    continue;
                ++met;
                QVERIFY(std::ranges::all_of(allSeats, [&](Seat seat) { return bounds[seat].allows(deal[seat]); }));
            }
            QVERIFY(met > 50);
        }
    }

    void aPlainClashIsNamed() {
        const auto clashOf = [](const QJsonObject& texts) { return describe(boundsOf(briefOf(texts)).error()); };
        QVERIFY(clashOf({{"NS", "spades=8+"}, {"E", "spades=6+"}}).startsWith("Spades: the hands need at least 14"));
        QVERIFY(clashOf({{"NS", "cards=A..."}, {"W", "cards=AK..."}}).contains("SA"));
        QVERIFY(clashOf({{"N", "balanced major=6+"}}).contains("for North."));
        QVERIFY(clashOf({{"N", "cards=xxxxxxxxx..."}}).contains("for North."));
        QVERIFY(clashOf({{"NS", "hcp=20"}, {"N", "hcp=22+"}}).contains("North–South"));
    }

    void aSearchThatCannotEndCanBeStopped() {
        const auto dealer = BriefDealer::of(briefOf({{"N", "major=7+"}, {"E", "major=7+"}, {"S", "major=7+"}}));
        Shuffler shuffler(3);
        int asked = 0;
        QVERIFY(!dealer->deal(1, shuffler, [&] { return ++asked == 3; }));
    }

    void everyRecipeDealsAndIsSaidBack() {
        Shuffler shuffler(4);
        for (const Recipe& recipe : lessonRecipes()) {
            const Board board = *BriefDealer::of(recipe.brief)->deal(2, shuffler);
            QVERIFY(recipe.brief.allows(board.deal));
            QCOMPARE(board.dealer, recipe.brief.dealer.value_or(Seat::East));
            QVERIFY(briefFrom(toJson(recipe.brief)) == recipe.brief);
        }
        QLocale::setDefault(QLocale(QLocale::English));
        QCOMPARE(sentencesOf(briefOf({{"S", "hcp=15-17 balanced or major=5+"}})).join(' '),
                 "South has 15–17 points and a balanced hand, or else at least 5 cards in a major.");
    }

    void aRecordIsReadAndWrittenInBothFormats() {
        Board board = playedBoard();
        QVERIFY(!readBoards(played)->holdsMore());
        QCOMPARE(board.record.contract->name(), "3NTX");
        QCOMPARE(board.record.auction.size(), 7);
        QCOMPARE(board.record.auction.first().explanation, "weak");
        QCOMPARE(namesOf(board.record.play), "HA H8 H5 H2 C5 C2 CA C8 S8 S5");
        QCOMPARE(board.record.note, "Count your\ntricks first");
        QVERIFY(reread(BoardFormat::Pbn, board) == board);
        QVERIFY(boardFrom(toJson(board)) == board);

        QVERIFY((*lossOf(BoardFormat::Lin, {board}, false, {}))().contains("comma"));
        board.record.players[Seat::West] = "Bo";
        QVERIFY(!lossOf(BoardFormat::Lin, {board}, false, {}));
        QVERIFY(reread(BoardFormat::Lin, board) == board);
    }

    void aNoteNeverBreaksTheFile() {
        Board board = playedBoard();
        for (const char* note : {"a } b\n\n[Deal \"N:\"] {", "% PBN\n\nmd|3|", "; \"\\"}) {
            board.record.note = note;
            QVERIFY2(reread(BoardFormat::Pbn, board) == board, note);
            QVERIFY2(reread(BoardFormat::Lin, board).record.play == board.record.play, note);
        }
    }

    void savingOverAMatchNamesTheOtherRoom() {
        const QByteArray open = writeBoards(BoardFormat::Lin, {playedBoard()});
        const QByteArray match = open + QByteArray(open).replace("qx|o", "qx|c");
        QVERIFY((*lossOf(BoardFormat::Lin, {}, false, match))().contains("other room"));
    }

    void turningKeepsTheRecordTrueAndSwappingDropsIt() {
        SetDocument document;
        const QSignalSpy dropped(&document, &SetDocument::recordDropped);
        document.load(*readBoards(played), Into::NewSet);
        document.editBoard([](Board& board) { turn(board, 1); });
        const Board turnedBoard = *document.board();
        QCOMPARE(turnedBoard.vulnerability, Vulnerability::NorthSouth);
        QVERIFY(contractOf(turnedBoard.record.auction, turnedBoard.dealer) == turnedBoard.record.contract);
        QVERIFY(CardPlay(*turnedBoard.record.contract).addLegal(turnedBoard.record.play, turnedBoard.deal));
        QCOMPARE(dropped.size(), 0);

        document.editBoard([](Board& board) { swapCards(board, *Card::named(u"SA"), *Card::named(u"HA")); });
        QCOMPARE(dottedText(document.board()->deal[Seat::East]), "KQJ.AT98.765.432");
        QVERIFY(!document.board()->record.tellsOfPlay());
        QCOMPARE(dropped.size(), 1);
        document.undo();
        QVERIFY(*document.board() == turnedBoard);
    }

    void undoingToWhatWasSavedIsNoChange() {
        SetDocument document;
        document.load(*readBoards(played), Into::NewSet);
        document.load(*readBoards(played), Into::ThisSet);
        QCOMPARE(document.boards().last().number, 4);
        document.draft("pbn").noteSaved({"a.pbn", "digest"});
        document.removeBoard();
        document.prepareRestore(document.snapshot()())();
        QVERIFY(document.isEdited());
        document.undo();
        QVERIFY(!document.isEdited());
        document.undo();
        QVERIFY(document.isEdited() && document.link().path == "a.pbn");
    }
};

MADANG_SUITE(LessonTest)
#include "lesson_test.moc"
