#pragma once

#include "games/bridge/view/auction/auction_card.h"

class QKeyEvent;

namespace madang::bridge {

/// An auction's card with a bidding box under it, for whichever board has them. Its spots are the calls made, then
/// the levels, and then the calls on offer.
class BiddingBox {
    Q_DECLARE_TR_FUNCTIONS(BiddingBox)

public:
    static constexpr QSizeF size{530, 226};

    explicit BiddingBox(QPointF topLeft) : m_area(topLeft, size) {}

    /// The keys can be pressed only while it `isAsking`.
    void show(const AuctionCard& card, bool isAsking);
    /// Frames a call, and takes the cursor to it.
    void mark(const std::optional<Call>& call);

    int spotCount() const { return firstCallKey() + static_cast<int>(callKeys().size()); }
    QRectF spotRect(int spot) const;
    QString spotName(int spot) const;
    bool canPress(int spot) const;
    int cursorSpot() const;

    /// These give the call that was made, if one was.
    std::optional<Call> press(int spot);
    std::optional<Call> takeKey(const QKeyEvent& event);
    static bool usesKey(const QKeyEvent& event);

    /// The meaning of the spot that is pointed at stands at the foot, or else that of the last call.
    void paint(QPainter& painter, int pointedAt) const;

private:
    int callsMade() const { return static_cast<int>(m_card.auction.calls.size()); }
    int firstCallKey() const { return callsMade() + highestLevel; }
    /// The five bids of the level that is chosen, a pass, and a double or a redouble if one is allowed.
    QList<Call> callKeys() const;
    /// In the order of the arrow keys.
    QList<Call> legalCalls() const;
    int lowestLevel() const;
    void moveCursor(QPoint step);
    void putCursorOn(const Call& call);
    std::pair<QString, QString> meaningAt(int spot) const;
    void paintKey(QPainter& painter, int spot) const;

    QRectF m_area;
    AuctionCard m_card;
    bool m_isAsking = false;
    int m_level = 1;
    std::optional<int> m_cursor; ///< among the calls made, and after those the legal ones
    std::optional<Call> m_marked;
};

} // namespace madang::bridge
