#pragma once

#include "games/bridge/view/auction/auction_card.h"
#include "widgets/board/board_widget.h"

namespace madang::bridge {

/// A finished auction beside the play. Its calls are spots, which say what they meant.
class AuctionView : public BoardWidget {
    Q_OBJECT

public:
    explicit AuctionView(QWidget* parent = nullptr);

    /// The card's area is this view's to choose.
    void showAuction(const AuctionCard& card);

    int spotCount() const override { return static_cast<int>(m_card.auction.calls.size()); }
    QRectF spotRect(int spot) const override { return m_card.cellOf(spot); }
    QString spotName(int spot) const override { return m_card.titleOf(spot) + " · " + m_card.explanationOf(spot); }
    int cursorSpot() const override { return m_cursor < spotCount() ? m_cursor : noSpot; }

protected:
    QSizeF canvasSize() const override { return m_card.area.size(); }
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    QString spotToolTip(int spot) const override { return spotName(spot); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    AuctionCard m_card{{0, 0, 1, 1}};
    int m_cursor = 0;
};

} // namespace madang::bridge
