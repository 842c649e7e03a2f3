#include "games/bridge/view/hand_records.h"

#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/card_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

// The page is drawn in units of about a tenth of a millimetre.
constexpr int columns = 3;
constexpr int boardsOnPage = 18;
constexpr QSizeF cellSize(640, 440);
constexpr double headerHeight = 64;
constexpr double lineHeight = 32;
constexpr QSizeF pageSize(cellSize.width() * columns, headerHeight + cellSize.height() * boardsOnPage / columns);

struct Words {
    Q_DECLARE_TR_FUNCTIONS(HandRecords)
};

void write(QPainter& painter, const QRectF& rect, const QString& text, double size,
           QFont::Weight weight = QFont::Normal, Qt::Alignment alignment = Qt::AlignLeft) {
    drawLabel(painter, rect, text, {size, colours::printInk, weight, alignment});
}

void paintHand(QPainter& painter, const QRectF& line, Hand hand, Notation notation) {
    for (const Suit suit : allSuits) {
        const QRectF row = line.translated(0, lineHeight * indexOf(suit));
        // The red suits are hollow, to be told apart without colour.
        const QString sign = signOf(suit, notation).replace(u'♥', u'♡').replace(u'♦', u'♢');
        write(painter, {row.topLeft(), QSizeF(28, lineHeight)}, sign, 25, QFont::Bold, Qt::AlignHCenter);
        write(painter, row.adjusted(31, 0, 0, 0), textOf(hand.holding(suit), notation), 28);
    }
}

void paintBoard(QPainter& painter, const Board& board, Notation notation) {
    painter.setPen(QPen(colours::printInk, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF({}, cellSize));
    write(painter, {14, 8, 205, 42}, titleOf(board), 34, QFont::Bold);
    write(painter, {14, 52, 205, 30}, dealerText(board), 24);
    write(painter, {14, 82, 205, 30}, nameOf(board.vulnerability), 24);

    constexpr std::array<QRectF, 4> firstLines{{{228, 8, 260, lineHeight},
                                                {402, 138, 234, lineHeight},
                                                {228, 268, 216, lineHeight},
                                                {10, 138, 234, lineHeight}}};
    constexpr std::array<QPointF, 4> directions{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const QPointF compass(320, 202);
    outlineRounded(painter, squareAround(compass, 56), 8, colours::printInk, 1.5);
    for (const Seat seat : allSeats) {
        const QPointF way = directions.at(indexOf(seat));
        paintHand(painter, firstLines.at(indexOf(seat)), board.deal[seat], notation);
        write(painter, squareAround(compass + way * 36, 16), initialOf(seat), 23, QFont::Normal, Qt::AlignHCenter);
        write(painter, squareAround(QPointF(108, 340) + QPointF(way.x() * 66, way.y() * 36), 20),
              QString::number(board.deal[seat].points()), 26, QFont::Bold, Qt::AlignHCenter);
    }
    write(painter, {68, 325, 80, 30}, Words::tr("HCP"), 21, QFont::Normal, Qt::AlignHCenter);
    if (board.analysis) {
        paintTricks(painter, {448, 272, 184, 130}, *board.analysis, notation, colours::printInk, colours::printInk);
        write(painter, {14, 404, 612, 30}, parText(*board.analysis, notation), 23);
    }
}

void paintPage(QPainter& painter, const QList<Board>& onPage, int page, int pageCount, Notation notation) {
    const Occasion& occasion = onPage.first().occasion;
    const QString event = occasion.event.isEmpty() ? Words::tr("Hand records") : occasion.event.left(200);
    write(painter, {0, 0, 1300, 52}, event, 38, QFont::Bold);
    write(painter, {1320, 0, pageSize.width() - 1320, 52},
          occasion.date.left(20) + "    " + Words::tr("Page %1 of %2").arg(page + 1).arg(pageCount), 28, QFont::Normal,
          Qt::AlignRight);
    for (int index = 0; index < onPage.size(); ++index) {
        const PainterScope scope(painter);
        const int row = index / columns;
        painter.translate(index % columns * cellSize.width(), headerHeight + row * cellSize.height());
        paintBoard(painter, onPage[index], notation);
    }
}

} // namespace

Printout handRecordsOf(const QList<Board>& boards, Notation notation) {
    QList<qsizetype> starts; // of each page, and then the end
    for (qsizetype index = 0; index < boards.size(); ++index) {
        if (index == 0 || index - starts.last() == boardsOnPage || boards[index].occasion != boards[index - 1].occasion)
            starts.append(index);
    }
    const int pageCount = static_cast<int>(starts.size());
    starts.append(boards.size());
    return {pageCount, pageSize, [=](QPainter& painter, int page) {
                paintPage(painter, boards.sliced(starts[page], starts[page + 1] - starts[page]), page, pageCount,
                          notation);
            }};
}

} // namespace madang::bridge
