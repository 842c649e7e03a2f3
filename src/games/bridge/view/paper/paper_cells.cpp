#include "games/bridge/view/paper/paper_cells.h"

#include "core/words/sentences.h"
#include "games/bridge/model/coach/quiz.h"
#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/words/bidding_words.h"
#include "widgets/board/painting.h"

namespace madang::bridge {

namespace {

struct PaperCellWords {
    Q_DECLARE_TR_FUNCTIONS(HandRecords)
};

void write(QPainter& painter, const QRectF& rect, const QString& text, double size,
           QFont::Weight weight = QFont::Normal, Qt::Alignment alignment = Qt::AlignLeft) {
    drawLabel(painter, rect, text, {size, colours::printInk, weight, alignment});
}

} // namespace

void paintDiagram(QPainter& painter, const Board& board, const Ink& ink) {
    write(painter, {14, 8, 190, 42}, titleOf(board), 34, QFont::Bold);
    write(painter, {14, 52, 190, 30}, dealerText(board), 24);
    write(painter, {14, 82, 190, 30}, nameOf(board.vulnerability), 24);

    constexpr std::array<QRectF, 4> hands{
        {{212, 4, 270, 132}, {386, 130, 248, 132}, {180, 270, 232, 132}, {12, 130, 246, 132}}};
    constexpr std::array<QPointF, 4> directions{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const QPointF compass(320, 200);
    outlineRounded(painter, squareAround(compass, 50), 8, colours::printInk, 1.5);
    for (const Seat seat : allSeats) {
        const QPointF way = directions.at(indexOf(seat));
        paintHand(painter, hands.at(indexOf(seat)), board.deal[seat], ink);
        write(painter, squareAround(compass + way * 32, 16), initialOf(seat), 21, QFont::Normal, Qt::AlignHCenter);
        write(painter, squareAround(QPointF(86, 340) + QPointF(way.x() * 52, way.y() * 30), 18),
              QString::number(board.deal[seat].points()), 20, QFont::Normal, Qt::AlignHCenter);
    }
    write(painter, {53, 325, 66, 30}, PaperCellWords::tr("HCP"), 17, QFont::Normal, Qt::AlignHCenter);
    if (board.analysis) {
        const QRectF table(428, 264, 206, 146);
        outlineRounded(painter, inset(table, -2), 6, colours::printInk, 1);
        paintTricks(painter, table, *board.analysis, ink);
        paintText(painter, {14, 412, 612, 27}, parText(*board.analysis, ink.notation), 21, ink, Qt::AlignLeft);
    }
}

void paintLesson(QPainter& painter, const QSizeF& cell, const Board& board, const Ink& ink) {
    {
        const PainterScope scope(painter);
        painter.translate(board.record.tellsOfPlay() ? 10 : cell.width() / 2 - 672, 14);
        painter.scale(2.1, 2.1);
        paintDiagram(painter, board, ink);
    }
    if (!board.record.auction.isEmpty())
        paintAuction(painter, {1400, 30, 490, 620}, board, ink, 64);
    const double below = board.record.auction.isEmpty() ? 40 : std::min(660, 50 + 64 * rowsOfAuction(board));
    const QStringList told = explanationsOf(board.record, ink.notation) + linesOf(board.record, ink.notation);
    paintText(painter, {1400, below, 490, 940 - below}, told.join('\n'), 36, ink);
    paintText(painter, {40, 960, cell.width() - 80, cell.height() - 980}, board.record.note, 44, ink);
}

void paintOneHand(QPainter& painter, const Board& board, Seat seat, const Ink& ink) {
    write(painter, {24, 14, 260, 50}, titleOf(board), 40, QFont::Bold);
    write(painter, {290, 14, 326, 50},
          nameOf(seat) + " · " + PaperCellWords::tr("%n point(s)", nullptr, board.deal[seat].points()), 32, QFont::Bold,
          Qt::AlignRight);
    write(painter, {24, 66, 592, 36}, dealerText(board) + " · " + nameOf(board.vulnerability), 28);
    paintHand(painter, {70, 124, 540, 290}, board.deal[seat], ink);
}

void paintQuestion(QPainter& painter, const Board& board, const Ink& ink) {
    const QuizQuestion question = questionOf(board);
    write(painter, {30, 16, 400, 54}, titleOf(board), 42, QFont::Bold);
    write(painter, {30, 72, 900, 40},
          PaperCellWords::tr("You are %1.").arg(nameOf(question.seat())) + "  " + dealerText(board) + " · " +
              nameOf(board.vulnerability),
          30);
    paintHand(painter, {34, 160, 450, 290}, board.deal[question.seat()], ink);
    Board asked = board;
    asked.record.auction.clear();
    for (const Call& call : question.before.calls)
        asked.record.auction << call.bare();
    paintAuction(painter, {500, 150, 440, 380}, asked, ink, 62, true);
    write(painter, {30, 560, 400, 60}, PaperCellWords::tr("Your call:"), 36, QFont::Bold, Qt::AlignRight);
    painter.fillRect(QRectF(450, 612, 300, 2), colours::printInk);
}

void paintAnswer(QPainter& painter, const QSizeF& cell, const Board& board, const Ink& ink) {
    const QuizQuestion question = questionOf(board);
    const BiddingWords words(ink.notation);
    const Bidding bidding = Bidding::of(question.before);
    const Hand hand = board.deal[question.seat()];
    const Decision systems = bidding.choose(hand);
    const Meaning meaning = bidding.meaningOf(question.answer);
    const QString reason =
        systems.call.isSameAs(question.answer) ? words.reasonFor(systems, hand) : question.answer.explanation;
    write(painter, {24, 0, 230, cell.height()}, titleOf(board), 36, QFont::Bold);
    paintText(painter, {260, 0, 170, cell.height()}, words.nameOf(question.answer), 46, ink, Qt::AlignCenter);
    paintText(painter, {450, 8, cell.width() - 470, cell.height() - 16},
              runTogether({reason, meaning.purpose == Purpose::None
                                       ? QString()
                                       : words.describe(meaning, !systems.call.isSameAs(question.answer))}),
              32, ink, Qt::AlignLeft);
}

} // namespace madang::bridge
