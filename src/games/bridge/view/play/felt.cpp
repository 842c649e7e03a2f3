#include "games/bridge/view/play/felt.h"

#include "games/bridge/model/play/minibridge.h"
#include "games/bridge/view/play/felt_painter.h"
#include "widgets/page/keys.h"

namespace madang::bridge {

void Felt::showScene(const FeltScene& scene) {
    m_scene = scene;
    m_cursor.reset();
    placeSpots();
}

void Felt::showTurn(const FeltTurn& turn) {
    if (turn.marked && turn.marked != m_scene.turn.marked)
        m_cursor = turn.marked;
    m_scene.turn = turn;
    placeSpots();
    // Someone who plays by mouse sees no cursor, so Enter must not find one waiting.
    if (!m_cursor && !m_legal.isEmpty() && (showsCursor() || m_legal.size() == 1))
        m_cursor = m_legal.first();
}

void Felt::placeSpots() {
    m_spots.clear();
    m_legal.clear();
    if (m_scene.turn.isAsked && !m_scene.view.contract) {
        for (const Contract& contract : minibridgeContracts(m_scene.view.home)) {
            m_spots.append({tileOf(contract), contract});
            m_legal.append(contract);
        }
    }
    for (int steps = 0; steps < 4; ++steps) {
        for (const LaidCard& laid : m_scene.laidCards(clockwise(m_scene.view.home, steps))) {
            m_spots.append({laid.showing, laid.card});
            if (laid.card.isIn(m_scene.legalCards()))
                m_legal.append(laid.card);
        }
    }
    if (!m_scene.lastTrick().empty())
        m_spots.append({poseInLastTrick(Side::Head).rect() | poseInLastTrick(Side::Foot).rect(), {}});
    update();
}

QString Felt::spotName(int spot) const {
    const std::optional<Choice>& choice = m_spots[spot].choice;
    QStringList parts;
    if (!choice) {
        for (const PlayedCard& played : m_scene.lastTrick())
            parts << m_scene.words().nameAt(played.seat) + ' ' + spokenName(played.card);
        return tr("Last trick") + ": " + parts.join(", ");
    }
    if (const auto* contract = std::get_if<Contract>(&*choice))
        return m_scene.words().nameOf(*contract) + ", " + tr("%n trick(s)", nullptr, contract->tricksNeeded());
    const Card card = std::get<Card>(*choice);
    parts << spokenName(card);
    for (const Seat seat : allSeats) {
        if (card.isIn(m_scene.view.sight.hands[seat].value_or(Hand())))
            parts << m_scene.words().nameAt(seat);
    }
    if (card.isIn(m_scene.legalCards()) && !m_scene.turn.values.isEmpty())
        parts << tr("%n trick(s)", nullptr, tricksAfter(card, m_scene.turn.values));
    return parts.join(", ");
}

void Felt::press(int spot) {
    emit chosen(Choice(*m_spots[spot].choice)); // a copy, because the spots change with the move
}

int Felt::cursorSpot() const {
    const auto found = std::ranges::find(m_spots, m_cursor, &Spot::choice);
    return m_cursor && found != m_spots.end() ? static_cast<int>(found - m_spots.begin()) : noSpot;
}

std::optional<Choice> Felt::pointedAt() const {
    const bool hovers = hoveredSpot() != noSpot && hoveredSpot() < spotCount();
    const std::optional<Choice> hovered = hovers ? m_spots[hoveredSpot()].choice : std::nullopt;
    const std::optional<Choice> choice = showsCursor() ? m_cursor : hovered;
    return choice && m_legal.contains(*choice) ? choice : std::nullopt;
}

void Felt::paintScene(QPainter& painter) const {
    FeltPainter(m_scene, pointedAt()).paint(painter);
}

void Felt::moveCursor(QPoint step) {
    const qsizetype count = m_legal.size();
    const qsizetype stride = m_scene.view.contract ? 1 : std::ssize(allStrains);
    const qsizetype from = m_cursor ? m_legal.indexOf(*m_cursor) : -1;
    m_cursor = m_legal[from < 0 ? 0 : (from + count + step.x() + step.y() * stride) % count];
    update();
}

void Felt::keyPressEvent(QKeyEvent* event) {
    const QPoint step = arrowOf(*event);
    if ((step.isNull() && !isEnterOrSpace(*event)) || m_scene.view.isOver())
        return BoardWidget::keyPressEvent(event);
    if (m_legal.isEmpty())
        emit touched();
    else if (!step.isNull() || !m_cursor)
        moveCursor(step);
    else if (!event->isAutoRepeat())
        emit chosen(Choice(*m_cursor));
}

void Felt::mousePressEvent(QMouseEvent* event) {
    if (m_scene.turn.isAsked)
        BoardWidget::mousePressEvent(event);
    else
        emit touched();
}

} // namespace madang::bridge
