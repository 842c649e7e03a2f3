#pragma once

#include "games/bridge/view/auction/bidding_box.h"
#include "games/bridge/view/play/card_table.h"

namespace madang::bridge {

/// The table during the auction. Its spots are the bidding box's, and then the hand.
class BiddingTable : public CardTable {
    Q_OBJECT

public:
    using CardTable::CardTable;

    int spotCount() const override { return m_box.spotCount() + (scene().view.sight.hands[scene().view.home] ? 1 : 0); }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int spot) const override { return m_box.canPress(spot); }
    void press(int spot) override;
    int cursorSpot() const override { return m_box.cursorSpot(); }

protected:
    void arrange(bool isNewScene) override;
    bool takeKey(const QKeyEvent& event) override;
    void paintScene(QPainter& painter) const override;

private:
    BiddingBox m_box{{205, 312}};
};

} // namespace madang::bridge
