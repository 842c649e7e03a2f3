#pragma once

#include "games/bingo/model/classroom/round.h"
#include "widgets/board/board_widget.h"

namespace madang::bingo {

/// For a projector: the clue, then the word, and under them the words so far. Its one spot is the large card.
class CallerBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    void showRound(const ClassView& round);

    int spotCount() const override { return 1; }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int) const override { return !m_round.isOver(); }
    void press(int) override { emit nextRequested(); }
    int cursorSpot() const override { return 0; }

signals:
    void nextRequested();

protected:
    QSizeF canvasSize() const override { return {900, 620}; }
    void paintScene(QPainter& painter) const override;

private:
    QString clue() const;
    QString word() const;
    void paintEarlierCalls(QPainter& painter) const;

    ClassView m_round;
};

} // namespace madang::bingo
