#pragma once

#include "core/table/seated_players.h"
#include "games/race/model/moves.h"
#include "widgets/board/board_widget.h"

namespace madang::race {

/// The road with its pawns. Its spots are the squares.
class RaceBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    const Position& position() const { return m_position; }
    void showPosition(const SeatedPlayers& seated, const Position& position);

    /// One frame of an effect, `time` going from 0 to 1.
    void showEffect(const Effect& effect, double time);
    static int durationOf(const Effect& effect);

    /// Where a choice at the wheel would leave everyone.
    void showPreview(const std::optional<Position>& after);

    int spotCount() const override { return finish + 1; }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;

protected:
    QSizeF canvasSize() const override;
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    QString spotToolTip(int spot) const override { return spotName(spot); }

private:
    void paintWayOn(QPainter& painter, int square) const;
    void paintPreview(QPainter& painter) const;
    void paintBurst(QPainter& painter) const;
    void paintPawn(QPainter& painter, int seat) const;

    SeatedPlayers m_seated;
    Position m_position;
    std::optional<Effect> m_effect;
    double m_time = 0;
    std::optional<Position> m_preview;
};

} // namespace madang::race
