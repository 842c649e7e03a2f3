#include "games/bridge/view/auction/auction_view.h"

#include "games/bridge/view/bridge_colours.h"
#include "widgets/board/painting.h"
#include "widgets/page/keys.h"
#include "widgets/style/labels.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QToolTip>

namespace madang::bridge {

AuctionView::AuctionView(QWidget* parent) : BoardWidget(parent) {
    setMinimumSize(0, 0);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void AuctionView::showAuction(const AuctionCard& card) {
    m_card = card;
    const int rows = std::min(6, (static_cast<int>(card.auction.calls.size()) +
                                  (4 + indexOf(card.auction.dealer) - indexOf(card.firstColumn)) % 4 + 3) /
                                     4);
    m_card.area = {0, 0, 270, 50.0 + 33 * rows};
    setFixedHeight(scaled(24 + qRound(m_card.area.height() * 0.8)));
    repaintBackdrop();
}

void AuctionView::paintBackdrop(QPainter& painter) const {
    painter.resetTransform();
    painter.fillRect(rect(), theme().panel);
}

void AuctionView::paintScene(QPainter& painter) const {
    m_card.paint(painter);
    outlineRounded(painter, m_card.area, 14, theme().line, 1.5);
    if (const int spot = showsCursor() ? cursorSpot() : hoveredSpot(); spot != noSpot && spot < spotCount())
        m_card.outline(painter, spot, colours::cursor);
}

void AuctionView::keyPressEvent(QKeyEvent* event) {
    const QPoint step = arrowOf(*event);
    if (step.isNull() || spotCount() == 0)
        return BoardWidget::keyPressEvent(event);
    m_cursor = std::clamp(m_cursor + step.x() + 4 * step.y(), 0, spotCount() - 1);
    QToolTip::showText(mapToGlobal(spotGeometry(m_cursor).bottomLeft()), plainToolTip(spotName(m_cursor)), this);
}

} // namespace madang::bridge
