#pragma once

#include "games/bridge/model/cards/board_words.h"
#include "widgets/board/board_widget.h"

namespace madang::bridge {

/// The table with the four hands. Its spots are the seats.
class BridgeBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    /// Without a board it shows the pack, waiting to be dealt.
    void showBoard(const std::optional<bridge::Board>& board);
    void setNotation(Notation notation);

    /// Turns every hand face down, to be turned up one by one, or all of them up for good.
    void setPractice(bool practice);
    bool showsAllHands() const;

    /// One frame of the deal, `time` going from 0 to 1.
    void showDealing(double time);

    int spotCount() const override { return m_board ? 4 : 0; }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int) const override { return m_practice; }
    void press(int spot) override;

signals:
    void handTurned();

protected:
    QSizeF canvasSize() const override;
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString captionOf(Seat seat) const;
    void paintCaption(QPainter& painter, Seat seat) const;
    void paintCards(QPainter& painter, Seat seat) const;
    void paintCentre(QPainter& painter) const;

    std::optional<bridge::Board> m_board;
    Notation m_notation = Notation::Symbols;
    bool m_practice = false;
    BySeat<bool> m_hidden{};
    double m_time = 1;
};

} // namespace madang::bridge
