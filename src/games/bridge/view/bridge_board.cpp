#include "games/bridge/view/bridge_board.h"

#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/card_painting.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/style/theme.h"

#include <QKeyEvent>

namespace madang::bridge {
namespace {

constexpr QRectF tableRect(0, 0, 720, 600);
constexpr QSizeF handPanel(272, 186);
constexpr double captionHeight = 32;
constexpr double rowHeight = 37;
constexpr double labelWidth = 28;

QRectF panelOf(Seat seat) {
    constexpr std::array<QPointF, 4> centres{{{360, 105}, {572, 300}, {360, 495}, {148, 300}}};
    QRectF panel({}, handPanel);
    panel.moveCenter(centres.at(indexOf(seat)));
    return panel;
}

QRectF cardRect(Seat seat, int row, int place, int cardsInRow) {
    const QRectF panel = panelOf(seat);
    const double pitch = std::min(40.0, (panel.width() - labelWidth - 6) / cardsInRow);
    return {panel.left() + labelWidth + place * pitch, panel.top() + captionHeight + row * rowHeight,
            pitch - std::min(2.5, pitch / 18), rowHeight - 2.5};
}

/// Where the nth card of a hand lands before the hand is sorted.
QRectF unsortedRect(Seat seat, int nth) {
    return cardRect(seat, nth % 3, nth / 3, 5).translated(4, rowHeight / 2);
}

QRectF between(const QRectF& from, const QRectF& to, double share) {
    return {along(from.topLeft(), to.topLeft(), share), along(from.bottomRight(), to.bottomRight(), share)};
}

} // namespace

void BridgeBoard::showBoard(const std::optional<bridge::Board>& board) {
    m_board = board;
    m_time = 1;
    setPractice(m_practice);
    repaintBackdrop();
}

void BridgeBoard::setNotation(Notation notation) {
    if (m_notation == notation)
        return;
    m_notation = notation;
    update();
}

void BridgeBoard::setPractice(bool practice) {
    m_practice = practice;
    m_hidden.fill(practice);
    update();
}

bool BridgeBoard::showsAllHands() const {
    return std::ranges::count(m_hidden, true) == 0;
}

void BridgeBoard::showDealing(double time) {
    m_time = time;
    update();
}

QSizeF BridgeBoard::canvasSize() const {
    return tableRect.size();
}

QRectF BridgeBoard::spotRect(int spot) const {
    return panelOf(allSeats.at(spot));
}

QString BridgeBoard::captionOf(Seat seat) const {
    return m_hidden[seat] || m_time < 1 ? nameOf(seat)
                                        : tr("%1 · %2 HCP").arg(nameOf(seat)).arg(m_board->deal[seat].points());
}

QString BridgeBoard::spotName(int spot) const {
    const Seat seat = allSeats.at(spot);
    if (m_hidden[seat])
        return tr("%1, face down").arg(nameOf(seat));
    QStringList parts{captionOf(seat)};
    for (const Suit suit : allSuits)
        parts << nameOf(suit) + ' ' +
                     textOf(m_board->deal[seat].holding(suit), m_notation)
                         .split("", Qt::SkipEmptyParts)
                         .join(' ')
                         .replace("1 0", "10");
    return parts.join(", ");
}

void BridgeBoard::press(int spot) {
    m_hidden.at(spot) = !m_hidden.at(spot);
    update();
    emit handTurned();
}

void BridgeBoard::keyPressEvent(QKeyEvent* event) {
    const QPoint step = arrowOf(*event);
    if (m_practice && m_board && !step.isNull())
        press(step.y() != 0 ? 1 + step.y() : 2 - step.x()); // the hand that lies that way
    else
        BoardWidget::keyPressEvent(event);
}

void BridgeBoard::paintBackdrop(QPainter& painter) const {

    for (const Seat seat : allSeats)
        fillRounded(painter, panelOf(seat), 12, theme().feltDark);
}

void BridgeBoard::paintScene(QPainter& painter) const {
    if (showsCursor())
        outlineRounded(painter, inset(tableRect, 3), 23, faded(theme().white, 0.5), 2);
    paintCentre(painter);
    for (const Seat seat : allSeats)
        paintCaption(painter, seat);
    for (int spot = 0; spot < spotCount(); ++spot)
        paintCards(painter, allSeats.at(spot));
}

void BridgeBoard::paintCentre(QPainter& painter) const {
    const PainterScope scope(painter);
    const QRectF plate = squareAround(tableRect.center(), 68);
    if (!m_board) {
        for (int card = 0; card < 4; ++card)
            paintCardBack(painter, plate.adjusted(34, 22, -34, -22).translated(card * 2 - 3, 3 - card * 2));
        return;
    }
    painter.setOpacity(phase(m_time, 0.55, 0.9));
    fillRounded(painter, plate, 12, theme().feltDark);
    for (const Seat seat : allSeats) {
        const PainterScope turned(painter);
        painter.translate(plate.center());
        painter.rotate(90 * indexOf(seat));
        fillRounded(painter, {-46, -66, 92, 7}, 3.5,
                    isVulnerable(seat, m_board->vulnerability) ? colours::vulnerable : colours::paleText);
    }
    const QRectF line(plate.left() + 11, plate.top() + 26, plate.width() - 22, 32);
    drawLabel(painter, line, titleOf(*m_board), {23, theme().white, QFont::Bold});
    drawLabel(painter, line.translated(0, 30), dealerText(*m_board), {16, colours::paleText});
    drawLabel(painter, line.translated(0, 52), nameOf(m_board->vulnerability), {16, colours::paleText});
}

void BridgeBoard::paintCaption(QPainter& painter, Seat seat) const {
    const QRectF panel = panelOf(seat);
    const QRectF line(panel.left() + 10, panel.top() + 2, panel.width() - 20, captionHeight - 2);
    drawLabel(painter, line, m_board ? captionOf(seat) : nameOf(seat), {18, theme().white, QFont::Bold, Qt::AlignLeft});
    if (m_practice && hoveredSpot() == indexOf(seat))
        outlineRounded(painter, panel, 12, colours::paleText, 2);
    if (!m_board || m_time < 1)
        return;
    const Hand hand = m_board->deal[seat];
    drawLabel(painter, line,
              m_hidden[seat] ? tr("Click, or press %1").arg(QStringView(u"↑→↓←")[indexOf(seat)]) : shapeText(hand),
              {16, colours::paleText, QFont::Normal, Qt::AlignRight});
    for (int row = 0; row < 4 && !m_hidden[seat]; ++row) {
        const QRectF first = cardRect(seat, row, 0, 1);
        drawLabel(painter, {panel.left(), first.top(), labelWidth, first.height()}, QChar(letterOf(allSuits.at(row))),
                  {17, colours::paleText, QFont::Bold});
        if (hand.length(allSuits.at(row)) == 0)
            drawLabel(painter, first, "—", {17, colours::paleText});
    }
}

void BridgeBoard::paintCards(QPainter& painter, Seat seat) const {
    const Hand hand = m_board->deal[seat];
    const double sorted = m_hidden[seat] ? 0 : phase(m_time, 0.68, 1, QEasingCurve::InOutCubic);
    QRectF onPack = unsortedRect(seat, 0);
    onPack.moveCenter(tableRect.center());
    int count = 0;
    for (const Suit suit : allSuits) {
        int place = 0;
        for (int rank = rankCount - 1; rank >= 0; --rank) {
            if ((hand.holding(suit) >> rank & 1) == 0)
                continue;
            const int nth = count++ * 5 % handSize; // any order that looks shuffled
            const double start = (nth * 4 + indexOf(seat)) / 52.0 * 0.42;
            const double flown = phase(m_time, start, start + 0.22, QEasingCurve::OutCubic);
            const QRectF landed = between(onPack, unsortedRect(seat, nth), flown);
            const QRectF rect = between(landed, cardRect(seat, indexOf(suit), place++, hand.length(suit)), sorted);
            if (m_hidden[seat] || flown < 0.8)
                drawSprite(painter, rect, "card back", [&](QPainter& target) { paintCardBack(target, rect); });
            else
                drawSprite(painter, rect, signOf(suit, m_notation) + nameOfRank(rank, m_notation),
                           [&](QPainter& target) { paintCard(target, rect, suit, rank, m_notation); });
        }
    }
}

} // namespace madang::bridge
