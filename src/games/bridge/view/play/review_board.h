#pragma once

#include "games/bridge/words/play_words.h"
#include "widgets/board/board_widget.h"

namespace madang::bridge {

/// A finished play laid out trick by trick, with the cards that cost a trick marked. Each card is a spot.
class ReviewBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    void showPlay(const SeatedPlayers& seated, const View& view, Notation notation,
                  const std::optional<Review>& review);

    int spotCount() const override { return m_view.sight.play.count(); }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int spot) const override;
    void press(int spot) override { emit retryRequested(spot); }
    int cursorSpot() const override { return m_cursor; }

signals:
    void retryRequested(int cardIndex);

protected:
    QSizeF canvasSize() const override { return {940, 530}; }
    void paintScene(QPainter& painter) const override;
    QString spotToolTip(int spot) const override { return spotName(spot); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    PlayWords words() const { return {m_seated, m_view, m_notation}; }
    QRectF cell(Seat seat, int trick) const;
    std::optional<Slip> slipAt(int index) const;

    SeatedPlayers m_seated;
    View m_view;
    Notation m_notation = Notation::Symbols;
    std::optional<Review> m_review;
    int m_cursor = noSpot;
};

} // namespace madang::bridge
