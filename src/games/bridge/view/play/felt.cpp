#include "games/bridge/view/play/felt.h"

#include "games/bridge/model/play/minibridge.h"
#include "widgets/page/keys.h"

namespace madang::bridge {

void Felt::showScene(const Scene& scene) {
    m_scene = scene;
    m_turn = {};
    m_cursor.reset();
    placeSpots();
}

void Felt::showTurn(const Turn& turn) {
    if (turn.marked && turn.marked != m_turn.marked)
        m_cursor = turn.marked;
    m_turn = turn;
    placeSpots();
    // Someone who plays by mouse sees no cursor, so Enter must not find one waiting.
    if (!m_cursor && !m_legal.isEmpty() && (showsCursor() || m_legal.size() == 1))
        m_cursor = m_legal.first();
}

Hand Felt::legalCards() const {
    return m_turn.isAsked && m_scene.view.contract ? m_scene.view.sight.legalCards() : Hand();
}

QList<LaidCard> Felt::laidCards(Seat seat) const {
    const Sight& sight = m_scene.view.sight;
    return layOut(sight.hands[seat].value_or(Hand()).without(sight.play.gone()), side(seat), sight.play.trumps(),
                  legalCards());
}

CardPlay::Cards Felt::lastTrick() const {
    const CardPlay& play = m_scene.view.sight.play;
    const int gathered = play.tricksDone() - (m_scene.gathering < 1 ? 1 : 0);
    return gathered > 0 ? play.trick(gathered - 1) : CardPlay::Cards();
}

void Felt::placeSpots() {
    m_spots.clear();
    m_legal.clear();
    if (m_turn.isAsked && !m_scene.view.contract) {
        for (const Contract& contract : minibridgeContracts(m_scene.view.home)) {
            m_spots.append({tileOf(contract), contract});
            m_legal.append(contract);
        }
    }
    for (int steps = 0; steps < 4; ++steps) {
        for (const LaidCard& laid : laidCards(clockwise(m_scene.view.home, steps))) {
            m_spots.append({laid.showing, laid.card});
            if (laid.card.isIn(legalCards()))
                m_legal.append(laid.card);
        }
    }
    if (!lastTrick().empty())
        m_spots.append({poseInLastTrick(Side::Head).rect() | poseInLastTrick(Side::Foot).rect(), {}});
    update();
}

QString Felt::spotName(int spot) const {
    const std::optional<Choice>& choice = m_spots[spot].choice;
    QStringList parts;
    if (!choice) {
        for (const PlayedCard& played : lastTrick())
            parts << words().nameAt(played.seat) + ' ' + spokenName(played.card);
        return tr("Last trick") + ": " + parts.join(", ");
    }
    if (const auto* contract = std::get_if<Contract>(&*choice))
        return words().nameOf(*contract) + ", " + tr("%n trick(s)", nullptr, contract->tricksNeeded());
    const Card card = std::get<Card>(*choice);
    parts << spokenName(card);
    for (const Seat seat : allSeats) {
        if (card.isIn(m_scene.view.sight.hands[seat].value_or(Hand())))
            parts << words().nameAt(seat);
    }
    if (card.isIn(legalCards()) && !m_turn.values.isEmpty())
        parts << tr("%n trick(s)", nullptr, tricksAfter(card, m_turn.values));
    return parts.join(", ");
}

void Felt::press(int spot) {
    emit chosen(Choice(*m_spots[spot].choice)); // a copy, because the spots change with the move
}

int Felt::cursorSpot() const {
    const auto found = std::ranges::find(m_spots, m_cursor, &Spot::choice);
    return m_cursor && found != m_spots.end() ? static_cast<int>(found - m_spots.begin()) : noSpot;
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
    if (m_turn.isAsked)
        BoardWidget::mousePressEvent(event);
    else
        emit touched();
}

} // namespace madang::bridge
