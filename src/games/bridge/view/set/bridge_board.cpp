#include "games/bridge/view/set/bridge_board.h"

#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/card_painting.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"

#include <QKeyEvent>

namespace madang::bridge {
namespace {

constexpr QRectF tableRect(0, 0, 770, 700);
constexpr QSizeF handPanel(252, 222);
constexpr QSizeF smallCard(52, 73);
constexpr double captionHeight = 44;

QRectF panelOf(Seat seat) {
    constexpr std::array<QPointF, 4> centres{{{385, 113}, {642, 350}, {385, 587}, {128, 350}}};
    QRectF panel({}, handPanel);
    panel.moveCenter(centres.at(indexOf(seat)));
    return panel;
}

QRectF suitsOf(Seat seat) {
    return panelOf(seat).adjusted(16, captionHeight, -8, -12);
}

Card cardAt(int spot) {
    return {allSuits.at((spot - 4) / rankCount), static_cast<std::uint8_t>((spot - 4) % rankCount)};
}

void paintBack(QPainter& painter, QPointF centre) {
    QRectF rect({}, smallCard);
    rect.moveCenter(centre);
    drawSprite(painter, rect, "card back", [&](QPainter& target) { paintCardBack(target, rect); });
}

} // namespace

void BridgeBoard::showBoard(const std::optional<Board>& board) {
    m_board = board;
    m_time = 1;
    m_cursor = m_picked = std::nullopt;
    m_hidden.fill(m_practice);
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
    showBoard(std::optional(m_board));
}

bool BridgeBoard::showsAllHands() const {
    return std::ranges::count(m_hidden, true) == 0;
}

void BridgeBoard::showDealing(double time) {
    m_time = time;
    update();
}

void BridgeBoard::startSwapping() {
    m_cursor = cardsOf(m_board->deal[Seat::North]).first();
    update();
    emit looksChanged();
}

void BridgeBoard::stopSwapping() {
    m_cursor = m_picked = std::nullopt;
    update();
    emit looksChanged();
}

QSizeF BridgeBoard::canvasSize() const {
    return tableRect.size();
}

int BridgeBoard::spotCount() const {
    if (!m_board)
        return 0;
    return m_practice ? 4 : 4 + packSize;
}

QRectF BridgeBoard::rectOf(Card card) const {
    const Seat seat = holderOf(card, m_board->deal);
    return rankRect(suitsOf(seat), m_board->deal[seat], card);
}

QRectF BridgeBoard::spotRect(int spot) const {
    if (spot >= 4)
        return rectOf(cardAt(spot));
    const QRectF panel = panelOf(allSeats.at(spot));
    return m_practice ? panel : QRectF(panel.topLeft(), QSizeF(panel.width(), captionHeight));
}

QString BridgeBoard::captionOf(Seat seat) const {
    return !m_board || m_hidden[seat] || m_time < 1
               ? nameOf(seat)
               : tr("%1 · %n point(s)", nullptr, m_board->deal[seat].points()).arg(nameOf(seat));
}

QString BridgeBoard::spotName(int spot) const {
    if (spot >= 4)
        return nameOf(holderOf(cardAt(spot), m_board->deal)) + ", " + spokenName(cardAt(spot));
    const Seat seat = allSeats.at(spot);
    if (m_hidden[seat])
        return tr("%1, face down").arg(nameOf(seat));
    QStringList parts{captionOf(seat)};
    for (const Suit suit : allSuits)
        parts << nameOf(suit) + ' ' + spacedText(m_board->deal[seat].holding(suit), m_notation);
    return parts.join(", ");
}

void BridgeBoard::press(int spot) {
    if (spot < 4) {
        m_hidden.at(spot) = !m_hidden.at(spot);
    } else if (const Card card = cardAt(spot);
               m_picked && holderOf(*m_picked, m_board->deal) != holderOf(card, m_board->deal)) {
        return emit swapRequested(Card(*m_picked), card);
    } else {
        m_picked = m_picked == card ? std::nullopt : std::optional(card);
    }
    update();
    emit looksChanged();
}

void BridgeBoard::mouseMoveEvent(QMouseEvent* event) {
    if (!m_picked || !event->buttons().testFlag(Qt::LeftButton))
        return;
    if (m_dragged || spotAt(event->position()) != spotOf(*m_picked))
        m_dragged = toCanvas(event->position());
    update();
}

void BridgeBoard::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasDragged = m_dragged.has_value();
    m_dragged.reset();
    if (!wasDragged || !m_picked)
        return;
    const int spot = spotAt(event->position());
    if (spot >= 4 && holderOf(cardAt(spot), m_board->deal) != holderOf(*m_picked, m_board->deal))
        press(spot);
    else
        stopSwapping();
}

/// To the nearest card that lies that way, straight ahead rather than to one side.
void BridgeBoard::moveCursor(QPoint step) {
    const QPointF from = rectOf(*m_cursor).center();
    double least = 1e9;
    for (const Card card : cardsOf(Hand::wholePack())) {
        const QPointF way = rectOf(card).center() - from;
        const double ahead = QPointF::dotProduct(way, step);
        const double cost = ahead + (step.x() != 0 ? 6 * std::abs(way.y()) : std::abs(way.x()) / 2);
        if (ahead > 1 && cost < least) {
            least = cost;
            m_cursor = card;
        }
    }
}

void BridgeBoard::keyPressEvent(QKeyEvent* event) {
    const QPoint step = arrowOf(*event);
    if (isSwapping() && !m_cursor)
        m_cursor = m_picked;
    if (m_practice && m_board && !step.isNull())
        press(step.y() != 0 ? 1 + step.y() : 2 - step.x()); // the hand that lies that way
    else if (isSwapping() && !step.isNull())
        moveCursor(step);
    else if (isSwapping() && isEnterOrSpace(*event) && !event->isAutoRepeat())
        press(spotOf(*m_cursor));
    else if (isSwapping() && event->key() == Qt::Key_Escape)
        stopSwapping();
    else
        BoardWidget::keyPressEvent(event);
}

void BridgeBoard::paintBackdrop(QPainter& painter) const {
    for (const Seat seat : allSeats) {
        if (m_board)
            fillShadow(painter, panelOf(seat).translated(0, 3), 16, 8);
        fillRounded(painter, panelOf(seat), 16, m_board ? theme().paper : faded(theme().feltDark, 0.6));
    }
}

void BridgeBoard::paintScene(QPainter& painter) const {
    paintCentre(painter);
    if (m_board && m_time >= 1 && !m_practice)
        paintMarks(painter);
    for (const Seat seat : allSeats)
        paintHandOf(painter, seat);
    if (m_board && !m_board->record.auction.isEmpty() && showsAllHands()) {
        const QRectF corner(2, 2, 246, std::min(222, 16 + 28 * rowsOfAuction(*m_board)));
        fillRounded(painter, corner, 16, theme().feltDark);
        paintAuction(painter, inset(corner, 8), *m_board, {m_notation, theme().white, colours::paleRed}, 28);
    }
    if (m_dragged && m_picked) {
        QRectF held({}, smallCard);
        held.moveTopLeft(*m_dragged + QPointF(8, 8));
        paintCard(painter, held, *m_picked, m_notation);
    }
}

void BridgeBoard::paintMarks(QPainter& painter) const {
    if (hoveredSpot() >= 4)
        fillRounded(painter, inset(spotRect(hoveredSpot()), 1), 7, faded(theme().ink, 0.1));
    if (m_picked)
        fillRounded(painter, inset(rectOf(*m_picked), 1), 7, theme().star);
    if (m_cursor)
        outlineRounded(painter, rectOf(*m_cursor), 7, theme().ink, 2.5);
}

void BridgeBoard::paintCentre(QPainter& painter) const {
    const PainterScope scope(painter);
    const QRectF plate = squareAround(tableRect.center(), 76);
    if (!m_board) {
        for (int card = 0; card < 4; ++card)
            paintBack(painter, plate.center() + QPointF(card * 2 - 3, 3 - card * 2));
        return;
    }
    fillRounded(painter, plate, 14, colours::plate);
    for (const Seat seat : allSeats) {
        const PainterScope turned(painter);
        painter.translate(plate.center());
        painter.rotate(90 * indexOf(seat));
        if (isVulnerable(seat, m_board->vulnerability))
            fillRounded(painter, {-50, -76, 100, 9}, 4.5, colours::vulnerable);
    }
    const QRectF line(plate.left() + 12, plate.top() + 16, plate.width() - 24, 56);
    drawLabel(painter, line, QString::number(m_board->number), {46, theme().white, QFont::Bold});
    drawLabel(painter, line.translated(0, 46), dealerText(*m_board), {18, colours::paleText});
    drawLabel(painter, line.translated(0, 72), nameOf(m_board->vulnerability), {16, colours::paleText});
}

void BridgeBoard::paintHandOf(QPainter& painter, Seat seat) const {
    const PainterScope scope(painter);
    const QRectF panel = panelOf(seat);
    const QRectF caption(panel.left() + 16, panel.top() + 8, panel.width() - 28, captionHeight - 10);
    const TextLook title{19, m_board ? theme().ink : colours::paleText, QFont::Bold, Qt::AlignLeft};
    drawLabel(painter, caption, captionOf(seat), title);
    if (!m_board)
        return;
    if (const QString& player = m_board->record.players[seat]; !player.isEmpty())
        drawLabel(painter, caption.adjusted(labelWidth(captionOf(seat), title) + 8, 0, 0, 0), player,
                  {14, theme().quietInk, QFont::Normal, Qt::AlignRight});
    if (m_practice && hoveredSpot() == indexOf(seat))
        outlineRounded(painter, panel, 16, theme().star, 3);

    const double shown = m_hidden[seat] ? 0 : phase(m_time, 0.7, 1);
    painter.setOpacity(1 - shown);
    for (int nth = 0; nth < handSize && shown < 1; ++nth) {
        const double start = (nth * 4 + indexOf(seat)) * 0.45 / packSize;
        const QPointF landing = panel.center() + QPointF((nth - 6) * 14, 0);
        if (m_time > start)
            paintBack(painter,
                      along(tableRect.center(), landing, phase(m_time, start, start + 0.22, QEasingCurve::OutCubic)));
    }
    if (m_hidden[seat]) {
        drawLabel(painter, panel.adjusted(8, 170, -8, -10),
                  tr("Click, or press %1").arg(QStringView(u"↑→↓←")[indexOf(seat)]), {18, theme().quietInk});
        return;
    }
    painter.setOpacity(shown);
    paintHand(painter, suitsOf(seat), m_board->deal[seat], {m_notation, theme().ink, colours::redSuit});
}

} // namespace madang::bridge
