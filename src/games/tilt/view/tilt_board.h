#pragma once

#include "games/tilt/model/star_book.h"
#include "widgets/board/board_widget.h"

#include <QVariantAnimation>

namespace madang::tilt {

/// The tray with an arrow on each side. It leans with a tilt or a drag. Its spots are the four arrows, then the cells.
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

    /// Over the tray, the stars of a win: so many have landed, and a fraction is one that is on its way.
    void showStars(const std::optional<Solve>& solve, double landed);

    /// Lights up an arrow.
    void showHint(std::optional<Direction> direction);
    std::optional<Direction> hint() const { return m_hint; }

    /// Towards its lower side, and at most 1 long.
    QPointF lean() const;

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
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    double margin() const;
    double pixelsPerUnit() const;
    QRectF trayRect() const;
    QTransform leaning() const;
    void requestStep(QPoint step);
    void endDrag(bool tilts);
    void paintArrow(QPainter& painter, Direction direction) const;
    void paintLeaningTray(QPainter& painter) const;
    void paintLandingStars(QPainter& painter) const;

    Position m_position;
    std::optional<Tilt> m_tilt;
    double m_time = 0;
    std::optional<Solve> m_solve;
    double m_starsLanded = 0;
    std::optional<Direction> m_hint;
    std::optional<QPointF> m_dragStart;
    QPointF m_dragLean;
    QVariantAnimation m_levelling; ///< lets go of the drag's lean
    QPixmap m_tray;                ///< kept as a picture, because every frame of a tilt draws it
};

} // namespace madang::tilt
