#include "games/bridge/view/auction/auction_card.h"

#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/words/bidding_words.h"
#include "games/bridge/words/board_words.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

namespace madang::bridge {

namespace {

constexpr double cardMargin = 8;
constexpr double namesHeight = 32;
constexpr double tallestRow = 44;

int columnsBefore(Seat seat, Seat first) {
    return (4 + indexOf(seat) - indexOf(first)) % 4;
}

} // namespace

void paintCall(QPainter& painter, const QRectF& rect, const Call& call, double size, Notation notation) {
    if (!call.isBid())
        return drawLabel(
            painter, rect, textOf(call.bare(), notation),
            {size * 0.8, call.kind == Call::Kind::Pass ? colours::passInk : colours::redSuit, QFont::Bold});
    const Ink ink{notation, theme().ink, colours::redSuit};
    const QString level = QString::number(call.level);
    const TextLook look{size, ink.black, QFont::Bold, Qt::AlignRight};
    const double join = rect.center().x() + (labelWidth(level, look) - labelWidth(ink.signOf(call.strain), look)) / 2;
    drawLabel(painter, {QPointF(rect.left(), rect.top()), QPointF(join, rect.bottom())}, level, look);
    drawLabel(painter, {QPointF(join, rect.top()), rect.bottomRight()}, ink.signOf(call.strain),
              {size, ink.of(call.strain), QFont::Bold, Qt::AlignLeft});
}

QRectF AuctionCard::cellOf(int index) const {
    const int skipped = columnsBefore(auction.dealer, firstColumn);
    const qsizetype rows = (skipped + auction.calls.size() + (awaitsCall ? 4 : 3)) / 4;
    const QRectF body = inset(area, cardMargin).adjusted(0, namesHeight + 2, 0, 0);
    const QSizeF cell(body.width() / 4,
                      std::min(tallestRow, body.height() / static_cast<double>(std::max<qsizetype>(1, rows))));
    const int row = (skipped + index) / 4;
    return {body.topLeft() + QPointF((skipped + index) % 4 * cell.width(), row * cell.height()), cell};
}

QString AuctionCard::titleOf(int index) const {
    const BiddingWords words(notation);
    const Seat seat = auction.seatOf(index);
    const Call& call = auction.calls[index];
    return (names[seat].isEmpty() ? nameOf(seat) : names[seat]) + " · " +
           (explains ? words.titleOf(call, Bidding::of(auction).standing().meanings[index]) : words.nameOf(call));
}

QString AuctionCard::explanationOf(int index) const {
    if (const QString& note = auction.calls[index].explanation; !note.isEmpty() || !explains)
        return note;
    return BiddingWords(notation).explain(Bidding::of(auction).standing().meanings[index]);
}

void AuctionCard::paint(QPainter& painter) const {
    fillRounded(painter, area, 14, theme().paper);
    const QRectF inner = inset(area, cardMargin);
    for (int column = 0; column < 4; ++column) {
        const Seat seat = clockwise(firstColumn, column);
        const bool isRed = isVulnerable(seat, auction.vulnerability);
        const QRectF head(inner.left() + column * inner.width() / 4 + 2, inner.top(), inner.width() / 4 - 4,
                          namesHeight - 2);
        fillRounded(painter, head, 7, isRed ? colours::redSuit : colours::keyFace);
        drawLabel(painter, inset(head, 2), names[seat].isEmpty() ? nameOf(seat) : names[seat],
                  {17, isRed ? theme().white : theme().ink, QFont::Bold});
    }
    const QList<Meaning> meanings = explains ? Bidding::of(auction).standing().meanings : QList<Meaning>();
    for (int index = 0; index < auction.calls.size(); ++index) {
        const QRectF cell = cellOf(index);
        paintCall(painter, cell, auction.calls[index], cell.height() * 0.6, notation);
        if (isConvention(meanings.value(index).purpose) || !auction.calls[index].explanation.isEmpty())
            fillCircle(painter, cell.topRight() + QPointF(-9, cell.height() / 4), std::min(4.5, cell.height() / 7),
                       colours::keyChosen);
    }
    if (awaitsCall) {
        const QRectF cell = inset(cellOf(static_cast<int>(auction.calls.size())), 3);
        fillRounded(painter, cell, 7, colours::gameTile);
        drawLabel(painter, cell, "?", {cell.height() * 0.6, theme().ink, QFont::Bold});
    }
}

void AuctionCard::outline(QPainter& painter, int index, const QColor& colour) const {
    outlineRounded(painter, inset(cellOf(index), 2), 7, colour, 3);
}

} // namespace madang::bridge
