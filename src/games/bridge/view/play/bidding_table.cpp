#include "games/bridge/view/play/bidding_table.h"

#include "games/bridge/view/play/felt_painter.h"
#include "games/bridge/words/board_words.h"
#include "widgets/page/keys.h"

namespace madang::bridge {

void BiddingTable::arrange(bool /*isNewScene*/) {
    if (!scene().view.sight.auction)
        return;
    const std::optional<Choice>& marked = scene().turn.marked;
    m_box.show(scene().auctionCard({285, 84, 370, 216}), scene().turn.isAsked);
    m_box.mark(marked && std::holds_alternative<Call>(*marked) ? std::optional(std::get<Call>(*marked)) : std::nullopt);
}

QRectF BiddingTable::spotRect(int spot) const {
    return spot < m_box.spotCount() ? m_box.spotRect(spot) : areaOfHand(Side::Foot);
}

QString BiddingTable::spotName(int spot) const {
    return spot < m_box.spotCount() ? m_box.spotName(spot) : spokenName(*scene().view.sight.hands[scene().view.home]);
}

void BiddingTable::press(int spot) {
    if (const std::optional<Call> call = m_box.press(spot))
        emit chosen(*call);
    update();
}

bool BiddingTable::takeKey(const QKeyEvent& event) {
    if (!BiddingBox::usesKey(event))
        return false;
    if (!scene().turn.isAsked && isEnterOrSpace(event))
        emit touched();
    else if (const std::optional<Call> call = m_box.takeKey(event))
        emit chosen(*call);
    return true;
}

void BiddingTable::paintScene(QPainter& painter) const {
    FeltPainter(scene(), {}).paint(painter);
    if (scene().dealing >= 1)
        m_box.paint(painter, showsCursor() && cursorSpot() != noSpot ? cursorSpot() : hoveredSpot());
}

} // namespace madang::bridge
