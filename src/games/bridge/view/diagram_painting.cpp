#include "games/bridge/view/diagram_painting.h"

#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

namespace madang::bridge {
namespace {

/// In rows' heights.
constexpr double signWidth = 0.85;
constexpr double widestPitch = 0.78;
constexpr double tensWidth = 1.4;

double pitchOf(const QRectF& rect, Hand hand, Suit suit) {
    const double row = rect.height() / 4;
    const double places = hand.length(suit) + (Card{suit, tenRank}.isIn(hand) ? tensWidth - 1 : 0);
    return std::min(widestPitch * row, (rect.width() - signWidth * row) / std::max(1.0, places));
}

int firstColumnOf(const Board& board) {
    return (indexOf(board.dealer) + 1) % 4;
}

} // namespace

QString Ink::signOf(Strain strain) const {
    QString sign = bridge::signOf(strain, notation);
    return red == black ? sign.replace(u'♥', u'♡').replace(u'♦', u'♢') : sign;
}

void paintText(QPainter& painter, const QRectF& rect, const QString& text, double size, const Ink& ink,
               Qt::Alignment alignment) {
    const QString shown = ink.red == ink.black ? QString(text).replace(u'♥', u'♡').replace(u'♦', u'♢') : text;
    drawParagraph(painter, rect, shown,
                  {.size = size, .colour = ink.black, .alignment = alignment, .stressed = "♥♦", .stress = ink.red});
}

QRectF rankRect(const QRectF& rect, Hand hand, Card card) {
    const double row = rect.height() / 4;
    const double pitch = pitchOf(rect, hand, card.suit);
    const double before = std::popcount(hand.holding(card.suit) >> (card.rank + 1)) +
                          (card.rank < tenRank && Card{card.suit, tenRank}.isIn(hand) ? tensWidth - 1 : 0);
    return {rect.left() + signWidth * row + before * pitch, rect.top() + row * indexOf(card.suit),
            pitch * (card.rank == tenRank ? tensWidth : 1), row};
}

void paintHand(QPainter& painter, const QRectF& rect, Hand hand, const Ink& ink) {
    const double row = rect.height() / 4;
    for (const Suit suit : allSuits) {
        const Strain strain = allStrains[indexOf(suit)];
        const QRectF sign(rect.left(), rect.top() + row * indexOf(suit), signWidth * row, row);
        drawLabel(painter, sign, ink.signOf(strain), {row * 0.66, ink.of(strain), QFont::Bold, Qt::AlignLeft});
        if (hand.length(suit) == 0)
            drawLabel(painter, sign.translated(sign.width(), 0), "—", {row * 0.6, ink.black});
    }
    for (const Card card : cardsOf(hand)) {
        const double size = std::min(row * 0.8, pitchOf(rect, hand, card.suit) * 1.3);
        drawLabel(painter, rankRect(rect, hand, card).adjusted(-size, 0, size, 0), nameOfRank(card.rank, ink.notation),
                  {size, ink.black});
    }
}

void paintTricks(QPainter& painter, const QRectF& rect, const Analysis& analysis, const Ink& ink,
                 const QColor& gameGround) {
    const QSizeF cell(rect.width() / 6, rect.height() / 5);
    const auto cellAt = [&](int row, int column) {
        return QRectF(rect.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell);
    };
    const auto write = [&](int row, int column, const QString& text, const QColor& colour, bool bold) {
        drawLabel(painter, cellAt(row, column), text,
                  {std::min(cell.height() * 0.82, cell.width() * 0.72), colour, bold ? QFont::Bold : QFont::Normal});
    };
    constexpr std::array seats{Seat::North, Seat::South, Seat::East, Seat::West};
    for (int column = 1; column <= 5; ++column) {
        const Strain strain = strainsByRank.at(column - 1);
        write(0, column, ink.signOf(strain), ink.of(strain), true);
        for (int row = 1; row <= 4; ++row) {
            const int tricks = analysis.tricksOf(seats.at(row - 1), strain);
            if (tricks >= book + gameLevel(strain) && gameGround != Qt::transparent)
                fillRounded(painter, inset(cellAt(row, column), cell.height() / 16), cell.height() / 4, gameGround);
            write(row, column, QString::number(tricks), ink.black, tricks > book);
        }
    }
    for (int row = 1; row <= 4; ++row)
        write(row, 0, initialOf(seats.at(row - 1)), ink.black, true);
}

int rowsOfAuction(const Board& board) {
    return 1 + (firstColumnOf(board) + static_cast<int>(board.record.auction.size()) + 3) / 4;
}

void paintAuction(QPainter& painter, const QRectF& rect, const Board& board, const Ink& ink, double rowHeight,
                  bool asksNext) {
    const QSizeF cell(rect.width() / 4,
                      std::min(rowHeight, rect.height() / (rowsOfAuction(board) + (asksNext ? 1 : 0))));
    const auto cellAt = [&](int place) {
        const int row = place / 4;
        return QRectF(rect.topLeft() + QPointF(place % 4 * cell.width(), row * cell.height()), cell);
    };
    const double size = cell.height() * 0.66;
    for (int column = 0; column < 4; ++column)
        drawLabel(painter, cellAt(column), initialOf(clockwise(Seat::West, column)), {size, ink.black, QFont::Bold});
    int place = 4 + firstColumnOf(board);
    int explained = 0;
    for (const Call& call : board.record.auction) {
        const QRectF here = cellAt(place++);
        const bool isBid = call.kind == Call::Kind::Bid;
        drawLabel(painter, here, textOf(call.explanation.isEmpty() ? call : call.bare(), ink.notation),
                  {size, isBid ? ink.of(call.strain) : ink.black});
        if (!call.explanation.isEmpty())
            drawLabel(painter, here.adjusted(0, 0, 0, -cell.height() * 0.4), QString::number(++explained),
                      {size * 0.55, ink.black, QFont::Normal, Qt::AlignRight});
    }
    if (asksNext)
        drawLabel(painter, cellAt(place), "?", {size, ink.black, QFont::Bold});
}

} // namespace madang::bridge
