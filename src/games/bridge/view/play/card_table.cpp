#include "games/bridge/view/play/card_table.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace madang::bridge {

void CardTable::showScene(const FeltScene& scene) {
    const FeltTurn look{.looker = m_scene.turn.looker, .uncovered = m_scene.turn.uncovered};
    m_scene = scene;
    m_scene.turn = look;
    m_open = scene.view.sight.hands;
    uncover();
    arrange(true);
}

void CardTable::showTurn(const FeltTurn& turn) {
    m_scene.turn = turn;
    uncover();
    arrange(false);
}

void CardTable::uncover() {
    for (const Seat seat : allSeats)
        m_scene.view.sight.hands[seat] = m_open[seat] ? m_open[seat] : m_scene.turn.uncovered[seat];
    // The bidding has room for one hand only.
    if (m_scene.showsBidding() && m_scene.turn.looker)
        m_scene.view.home = *m_scene.turn.looker;
    update();
}

void CardTable::hold(bool held) {
    if (m_isHeld == held)
        return;
    m_isHeld = held;
    emit lookChanged(held);
}

void CardTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && m_scene.turn.looker)
        return hold(m_isHeld || !event->isAutoRepeat());
    const bool isTaken = !m_scene.view.isOver() && takeKey(*event);
    if (!isTaken)
        BoardWidget::keyPressEvent(event);
}

void CardTable::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        hold(false);
}

void CardTable::mousePressEvent(QMouseEvent* event) {
    const auto isOn = [&](Seat seat) {
        return !m_open[seat] && areaOfHand(m_scene.side(seat)).contains(toCanvas(event->position()));
    };
    const std::optional<Seat> looker = m_scene.turn.looker;
    const bool isOnPiloted =
        looker && m_scene.view.isDummy(*looker) && m_scene.view.contract && isOn(partnerOf(*looker));
    if (looker && !m_isHeld && (isOn(*looker) || isOnPiloted))
        hold(true);
    else if (m_scene.turn.isAsked)
        BoardWidget::mousePressEvent(event);
    else
        emit touched();
}

void CardTable::mouseReleaseEvent(QMouseEvent* event) {
    if (m_isHeld)
        endLookAt(spotAt(event->position()));
    hold(false);
}

void CardTable::focusOutEvent(QFocusEvent* event) {
    hold(false);
    BoardWidget::focusOutEvent(event);
}

} // namespace madang::bridge
