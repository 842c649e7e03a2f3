#include "games/bridge/view/paper/hand_records.h"

#include "core/words/shortened.h"
#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/diagram_painting.h"
#include "widgets/board/painting.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

// A page is drawn in units of about a tenth of a millimetre.
constexpr double headerHeight = 64;
constexpr QSizeF pageSize(1920, headerHeight + 2640);
/// More could not be read, and would be set again on every page.
constexpr int longestHeading = 1000;

struct HandRecordWords {
    Q_DECLARE_TR_FUNCTIONS(HandRecords)
};

/// How many boards go on a page.
struct Grid {
    int columns;
    int rows;
};

Grid gridOf(PaperLayout layout) {
    return std::array{Grid{3, 6}, Grid{1, 2}, Grid{3, 6}}.at(indexOf(layout));
}

/// A teaching diagram whose note would be too small on half a page. It needs no font, since a set can be huge.
bool needsWholePage(const Board& board, PaperLayout layout) {
    constexpr qsizetype lettersInLine = 70;
    constexpr qsizetype linesOnHalfPage = 9;
    const QString& note = board.record.note;
    return layout == PaperLayout::Teaching && note.count('\n') + note.size() / lettersInLine >= linesOnHalfPage;
}

void write(QPainter& painter, const QRectF& rect, const QString& text, double size,
           QFont::Weight weight = QFont::Normal, Qt::Alignment alignment = Qt::AlignLeft) {
    drawLabel(painter, rect, text, {size, colours::printInk, weight, alignment});
}

/// The four hands round a compass, in a cell of 640 by 440.
void paintDiagram(QPainter& painter, const Board& board, const Ink& ink) {
    write(painter, {14, 8, 205, 42}, titleOf(board), 34, QFont::Bold);
    write(painter, {14, 52, 205, 30}, dealerText(board), 24);
    write(painter, {14, 82, 205, 30}, nameOf(board.vulnerability), 24);
    constexpr std::array<QRectF, 4> hands{
        {{228, 4, 250, 134}, {396, 136, 238, 134}, {228, 268, 216, 134}, {12, 136, 240, 134}}};
    constexpr std::array<QPointF, 4> directions{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const QPointF compass(320, 203);
    outlineRounded(painter, squareAround(compass, 54), 8, colours::printInk, 1.5);
    for (const Seat seat : allSeats) {
        const QPointF way = directions.at(indexOf(seat));
        paintHand(painter, hands.at(indexOf(seat)), board.deal[seat], ink);
        write(painter, squareAround(compass + way * 35, 16), initialOf(seat), 23, QFont::Normal, Qt::AlignHCenter);
        write(painter, squareAround(QPointF(108, 340) + QPointF(way.x() * 66, way.y() * 36), 20),
              QString::number(board.deal[seat].points()), 26, QFont::Bold, Qt::AlignHCenter);
    }
    write(painter, {68, 325, 80, 30}, HandRecordWords::tr("HCP"), 21, QFont::Normal, Qt::AlignHCenter);
    if (board.analysis) {
        paintTricks(painter, {452, 272, 180, 134}, *board.analysis, ink);
        write(painter, {14, 404, 612, 30}, parText(*board.analysis, ink.notation), 23);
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
    const Qt::Alignment fromTop = Qt::AlignLeft | Qt::AlignTop;
    const double below = board.record.auction.isEmpty() ? 40 : std::min(660, 50 + 64 * rowsOfAuction(board));
    const QStringList told = explanationsOf(board.record, ink.notation) + linesOf(board.record, ink.notation);
    drawParagraph(painter, {1400, below, 490, 940 - below}, told.join('\n'), {36, ink.black, QFont::Normal, fromTop});
    drawParagraph(painter, {40, 960, cell.width() - 80, cell.height() - 980}, board.record.note,
                  {44, ink.black, QFont::Normal, fromTop});
}

void paintOneHand(QPainter& painter, const Board& board, Seat seat, const Ink& ink) {
    write(painter, {24, 14, 300, 50}, titleOf(board), 40, QFont::Bold);
    write(painter, {330, 14, 286, 50}, nameOf(seat), 34, QFont::Bold, Qt::AlignRight);
    write(painter, {24, 66, 592, 36}, dealerText(board) + " · " + nameOf(board.vulnerability), 28);
    paintHand(painter, {70, 124, 540, 290}, board.deal[seat], ink);
}

void paintCell(QPainter& painter, const QSizeF& cell, const Board& board, const Options& options) {
    painter.setPen(QPen(colours::printInk, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF({}, cell));
    const Ink ink{notationOf(options), colours::printInk, options.printsRed ? colours::redSuit : colours::printInk};
    switch (options.layout) {
    case PaperLayout::HandRecords: return paintDiagram(painter, board, ink);
    case PaperLayout::Teaching: return paintLesson(painter, cell, board, ink);
    case PaperLayout::OneSeat: return paintOneHand(painter, board, options.printedSeat, ink);
    }
}

void paintPage(QPainter& painter, const QList<Board>& onPage, int page, int pageCount, const Options& options) {
    const Occasion& occasion = onPage.first().occasion;
    const QString event =
        occasion.event.isEmpty() ? HandRecordWords::tr("Hand records") : shortened(occasion.event, longestHeading);
    write(painter, {0, 0, 1300, 52}, event, 38, QFont::Bold);
    write(painter, {1320, 0, pageSize.width() - 1320, 52},
          shortened(occasion.date, longestHeading) + "    " +
              HandRecordWords::tr("Page %1 of %2").arg(page + 1).arg(pageCount),
          28, QFont::Normal, Qt::AlignRight);
    const Grid grid = needsWholePage(onPage.first(), options.layout) ? Grid{1, 1} : gridOf(options.layout);
    const QSizeF cell(pageSize.width() / grid.columns, (pageSize.height() - headerHeight) / grid.rows);
    for (int index = 0; index < onPage.size(); ++index) {
        const PainterScope scope(painter);
        const int row = index / grid.columns;
        painter.translate(index % grid.columns * cell.width(), headerHeight + row * cell.height());
        Board board = onPage[index];
        if (!options.printsTables)
            board.analysis.reset();
        paintCell(painter, cell, board, options);
    }
}

} // namespace

Printout printoutOf(const QList<Board>& boards, const Options& options) {
    const int boardsOnPage = gridOf(options.layout).columns * gridOf(options.layout).rows;
    QList<qsizetype> starts; // of each page, and then the end
    for (qsizetype index = 0; index < boards.size(); ++index) {
        if (index == 0 || index - starts.last() == boardsOnPage ||
            boards[index].occasion != boards[index - 1].occasion || needsWholePage(boards[index], options.layout) ||
            needsWholePage(boards[index - 1], options.layout))
            starts.append(index);
    }
    const int pageCount = static_cast<int>(starts.size());
    starts.append(boards.size());
    return {pageCount, pageSize,
            [=](QPainter& painter, int page) {
                paintPage(painter, boards.sliced(starts[page], starts[page + 1] - starts[page]), page, pageCount,
                          options);
            },
            options.letterPaper ? QPageSize::Letter : QPageSize::A4};
}

} // namespace madang::bridge
