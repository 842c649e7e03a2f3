#pragma once

#include "games/tilt/model/rules.h"
#include "widgets/board/board_widget.h"

namespace madang::tilt {

/// The tray with an arrow on each side. Its spots are the four arrows, then the cells.
class TiltBoard : public BoardWidget {
    Q_OBJECT

public:
    explicit TiltBoard(QWidget* parent = nullptr);

    const Position& position() const { return m_position; }
    void showPosition(const Position& position);

    /// One frame of a tilt from the position that is shown, `time` going from 0 to 1.
    void showTilt(const Tilt& tilt, double time);

    /// One frame of a tilt that moves nothing.
    void showNudge(Direction direction, double time);

    /// Lights up an arrow.
    void showHint(std::optional<Direction> direction);

    int spotCount() const override;
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int spot) const override;
    void press(int spot) override;

signals:
    void tiltRequested(madang::tilt::Direction direction);

protected:
    QSizeF canvasSize() const override;
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double margin() const;
    QRectF trayRect() const;
    void requestStep(QPoint step);
    void paintArrow(QPainter& painter, Direction direction) const;

    Position m_position;
    std::optional<Tilt> m_tilt;
    double m_time = 0;
    std::optional<Direction> m_hint;
    std::optional<QPointF> m_dragStart;
};

} // namespace madang::tilt
