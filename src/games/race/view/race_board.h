#pragma once

#include "games/race/model/moves.h"
#include "widgets/board/board.h"
#include "widgets/table/cast.h"

namespace madang::race {

/// The track with its tokens and its legend. Its spots are the squares.
class RaceBoard : public Board {
    Q_OBJECT

public:
    using Board::Board;

    const Position& position() const { return m_position; }
    void showPosition(const Cast& cast, const Position& position);

    /// One frame of a link, `time` going from 0 to 1.
    void showLink(const Link& link, double time);
    static int durationOf(const Link& link);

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
    void paintPreview(QPainter& painter) const;
    void paintEffect(QPainter& painter) const;
    void paintToken(QPainter& painter, int seat) const;

    Cast m_cast;
    Position m_position;
    std::optional<Link> m_link;
    double m_time = 0;
    std::optional<Position> m_preview;
};

} // namespace madang::race
