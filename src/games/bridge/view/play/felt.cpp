#include "games/bridge/view/play/felt.h"

#include "games/bridge/model/play/minibridge.h"
#include "games/bridge/view/play/felt_painter.h"
#include "widgets/board/painting.h"
#include "widgets/page/keys.h"
#include "widgets/style/theme.h"

namespace madang::bridge {

namespace {

constexpr QRectF pickButton(320, 490, 300, 44);

} // namespace

void Felt::arrange(bool isNewScene) {
    const std::optional<Choice>& marked = scene().turn.marked;
    if (isNewScene || (marked && marked != m_marked))
        m_cursor = marked;
    m_marked = marked;
    placeSpots();
    // Someone who plays by mouse sees no cursor, so Enter must not find one waiting.
    if (!m_cursor && !m_legal.isEmpty() && (showsCursor() || m_legal.size() == 1))
        m_cursor = m_legal.first();
}

void Felt::endLookAt(int spot) {
    if (spot != noSpot && m_spots[spot].choice && m_legal.contains(*m_spots[spot].choice))
        m_cursor = m_spots[spot].choice;
}

void Felt::placeSpots() {
    m_spots.clear();
    m_legal.clear();
    if (scene().turn.isAsked && !scene().view.contract && scene().view.declarer) {
        for (const Contract& contract : minibridgeContracts(*scene().view.declarer)) {
            m_spots.append({tileOf(contract), contract});
            m_legal.append(contract);
        }
    }
    for (int steps = 0; steps < 4; ++steps) {
        for (const LaidCard& laid : scene().laidCards(clockwise(scene().view.home, steps))) {
            m_spots.append({laid.showing, laid.card});
            if (laid.card.isIn(scene().legalCards()))
                m_legal.append(laid.card);
        }
    }
    if (hasCoveredPick())
        m_spots.append({pickButton, m_cursor});
    if (!scene().lastTrick().empty())
        m_spots.append({poseInLastTrick(Side::Head).rect() | poseInLastTrick(Side::Foot).rect(), {}});
    update();
}

QString Felt::spotName(int spot) const {
    const std::optional<Choice>& choice = m_spots[spot].choice;
    if (m_spots[spot].rect == pickButton)
        return tr("Play the card that you picked");
    QStringList parts;
    if (!choice) {
        for (const PlayedCard& played : scene().lastTrick())
            parts << scene().words().nameAt(played.seat) + ' ' + spokenName(played.card);
        return tr("Last trick") + ": " + parts.join(", ");
    }
    if (const auto* contract = std::get_if<Contract>(&*choice))
        return scene().words().nameOf(*contract) + ", " + tr("%n trick(s)", nullptr, contract->tricksNeeded());
    const Card card = std::get<Card>(*choice);
    parts << spokenName(card);
    for (const Seat seat : allSeats) {
        if (card.isIn(scene().view.sight.hands[seat].value_or(Hand())))
            parts << scene().words().nameAt(seat);
    }
    if (card.isIn(scene().legalCards()) && !scene().turn.values.isEmpty())
        parts << tr("%n trick(s)", nullptr, tricksAfter(card, scene().turn.values));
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
    FeltPainter(scene(), pointedAt()).paint(painter);
    if (hasCoveredPick()) {
        fillRounded(painter, pickButton, 12, theme().white);
        drawLabel(painter, inset(pickButton, 5), tr("Play the card that you picked"), {19, theme().ink, QFont::Bold});
    }
}

void Felt::moveCursor(QPoint step) {
    const qsizetype count = m_legal.size();
    const qsizetype stride = scene().view.contract ? 1 : std::ssize(allStrains);
    const qsizetype from = m_cursor ? m_legal.indexOf(*m_cursor) : -1;
    m_cursor = m_legal[from < 0 ? 0 : (from + count + step.x() + step.y() * stride) % count];
    update();
}

bool Felt::takeKey(const QKeyEvent& event) {
    const QPoint step = arrowOf(event);
    if (step.isNull() && !isEnterOrSpace(event))
        return false;
    if (step.isNull() && m_cursor && scene().turn.isAsked) {
        if (!event.isAutoRepeat())
            emit chosen(Choice(*m_cursor));
    } else if (m_legal.isEmpty()) {
        emit touched();
    } else {
        moveCursor(step);
    }
    return true;
}

} // namespace madang::bridge
