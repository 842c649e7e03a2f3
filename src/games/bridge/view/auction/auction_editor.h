#pragma once

#include "games/bridge/view/auction/bidding_box.h"
#include "widgets/board/board_widget.h"

namespace madang::bridge {

/// A bidding box with which all four seats' calls are entered, beside the hands if there are any.
class AuctionEditor : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    void begin(const HeardAuction& auction, const std::optional<Deal>& deal);
    const Auction& calls() const { return m_auction.calls; }
    void setCalls(const Auction& entered);
    void takeBack() { setCalls(calls().mid(0, std::max<qsizetype>(0, calls().size() - 1))); }

    int spotCount() const override { return m_box.spotCount(); }
    QRectF spotRect(int spot) const override { return m_box.spotRect(spot); }
    QString spotName(int spot) const override { return m_box.spotName(spot); }
    bool canPress(int spot) const override { return m_box.canPress(spot); }
    void press(int spot) override { add(m_box.press(spot)); }
    int cursorSpot() const override { return m_box.cursorSpot(); }

signals:
    void changed();

protected:
    QSizeF canvasSize() const override;
    void paintScene(QPainter& painter) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void add(const std::optional<Call>& call);

    HeardAuction m_auction;
    std::optional<Deal> m_deal;
    BiddingBox m_box{{0, 216}};
};

} // namespace madang::bridge
