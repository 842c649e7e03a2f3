#pragma once

#include "games/bingo/view/classroom/spotlight.h"
#include "widgets/board/board_widget.h"

namespace madang::bingo {

/// For a projector: the clue, then the word, and under them the words so far. Its one spot is the large card.
class CallerBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    /// What there is only when the board has the whole screen.
    struct Show {
        std::optional<Spotlight> spotlight = {};
        std::optional<Signpost> signpost = {};
        int pupils = 0;
    };

    void showRound(const ClassView& round, const std::optional<Show>& show);

    int spotCount() const override { return 1; }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int) const override { return !m_round.isOver() || (m_show && m_show->spotlight); }
    void press(int) override { emit nextRequested(); }
    int cursorSpot() const override { return 0; }

signals:
    void nextRequested();

protected:
    QSizeF canvasSize() const override { return m_show ? QSizeF(1240, 700) : QSizeF(900, 620); }
    void paintScene(QPainter& painter) const override;

private:
    QRectF slate() const;
    QString clue() const;
    QString word() const;
    void paintCall(QPainter& painter) const;
    void paintSignpost(QPainter& painter) const;
    void paintEarlierCalls(QPainter& painter) const;

    ClassView m_round;
    std::optional<Show> m_show;
};

} // namespace madang::bingo
