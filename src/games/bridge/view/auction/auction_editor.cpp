#include "games/bridge/view/auction/auction_editor.h"

#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/view/bridge_colours.h"
#include "widgets/board/painting.h"
#include "widgets/page/keys.h"
#include "widgets/sound/sound.h"
#include "widgets/style/theme.h"

namespace madang::bridge {

namespace {

constexpr QRectF editedHands(545, 0, 235, 442);

} // namespace

void AuctionEditor::begin(const HeardAuction& auction, const std::optional<Deal>& deal) {
    m_auction = auction;
    m_deal = deal;
    setCalls(auction.calls);
}

void AuctionEditor::setCalls(const Auction& entered) {
    m_auction.calls = entered;
    m_box.show({.area = {80, 0, 370, 204}, .auction = m_auction, .awaitsCall = !isFinished(entered)}, true);
    update();
    emit changed();
}

void AuctionEditor::add(const std::optional<Call>& call) {
    if (call) {
        setCalls(calls() + Auction{*call});
        playSound(Sound::Word);
    }
    update();
}

QSizeF AuctionEditor::canvasSize() const {
    return {m_deal ? editedHands.right() : BiddingBox::size.width(), editedHands.height()};
}

void AuctionEditor::paintScene(QPainter& painter) const {
    m_box.paint(painter, showsCursor() ? cursorSpot() : hoveredSpot());
    if (!m_deal)
        return;
    fillRounded(painter, editedHands, 14, theme().paper);
    for (const Seat seat : allSeats) {
        const QRectF place(editedHands.left() + 4, 3.0 + indexOf(seat) * 109, editedHands.width() - 8, 109);
        if (!isFinished(calls()) && seat == m_auction.seatOf(static_cast<int>(calls().size())))
            fillRounded(painter, place, 10, colours::gameTile);
        const QString caption = nameOf(seat) + " · " + tr("%n point(s)", nullptr, (*m_deal)[seat].points());
        drawLabel(painter, place.adjusted(8, 0, 0, -88), caption, {15, theme().quietInk, QFont::Bold, Qt::AlignLeft});
        paintHand(painter, place.adjusted(8, 20, -4, -2), (*m_deal)[seat],
                  {Notation::Symbols, theme().ink, colours::redSuit});
    }
}

void AuctionEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Backspace)
        takeBack();
    else if (BiddingBox::usesKey(*event) && !(isEnter(*event) && !canPress(cursorSpot())))
        add(m_box.takeKey(*event));
    else
        BoardWidget::keyPressEvent(event);
}

} // namespace madang::bridge
