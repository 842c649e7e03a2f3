#pragma once

#include "games/bridge/view/diagram_painting.h"
#include "widgets/board/board_widget.h"

namespace madang::bridge {

/// One board as a diagram of four hands, in which cards can be swapped. Its spots are the seats, and then the cards.
class BridgeBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    static int spotOf(Card card) { return 4 + indexOf(card.suit) * rankCount + card.rank; }

    /// Without a board it shows the pack, waiting to be dealt.
    void showBoard(const std::optional<Board>& board);
    void setNotation(Notation notation);
    /// Turns every hand face down, to be turned up one by one, or all of them up for good.
    void setPractice(bool practice);
    bool showsAllHands() const;
    /// One frame of the deal, `time` going from 0 to 1.
    void showDealing(double time);

    /// While it is swapping, the arrows and Enter choose cards.
    void startSwapping();
    bool isSwapping() const { return m_cursor || m_picked; }
    bool hasPicked() const { return m_picked.has_value(); }
    void stopSwapping();

    int spotCount() const override;
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int spot) const override { return m_practice || spot >= 4; }
    void press(int spot) override;
    int cursorSpot() const override { return m_cursor ? spotOf(*m_cursor) : noSpot; }

signals:
    /// A hand was turned, or swapping has moved on.
    void looksChanged();
    void swapRequested(madang::bridge::Card one, madang::bridge::Card other);

protected:
    QSizeF canvasSize() const override;
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF rectOf(Card card) const;
    QString captionOf(Seat seat) const;
    void moveCursor(QPoint step);
    void paintHandOf(QPainter& painter, Seat seat) const;
    void paintCentre(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    std::optional<Board> m_board;
    Notation m_notation = Notation::Symbols;
    bool m_practice = false;
    BySeat<bool> m_hidden{};
    double m_time = 1;
    std::optional<Card> m_cursor;
    std::optional<Card> m_picked;
    std::optional<QPointF> m_dragged; ///< where the picked card is being held
};

} // namespace madang::bridge
