#pragma once

#include "widgets/page/keys.h"

#include <QWidget>

namespace madang {

/// A painted playing surface. A board draws in its own units on a canvas, which is scaled to fill the widget.
///
/// Its spots are the parts that mean something: cells, arrows, cards. They are numbered from 0, and get hover,
/// tooltips, clicks and a place in the accessibility tree from this class.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    static constexpr int noSpot = -1;

    explicit BoardWidget(QWidget* parent = nullptr);

    virtual int spotCount() const = 0;
    virtual QRectF spotRect(int spot) const = 0;
    virtual QString spotName(int spot) const = 0;
    virtual bool canPress(int /*spot*/) const { return false; }
    virtual void press(int /*spot*/) {}

    /// The spot that the keyboard is on.
    virtual int cursorSpot() const { return noSpot; }

    /// In the widget's pixels.
    QRect spotGeometry(int spot) const;
    int spotAt(QPointF widgetPoint) const;

protected:
    virtual QSizeF canvasSize() const = 0;

    /// What stays the same from frame to frame. It is kept as a picture until repaintBackdrop().
    virtual void paintBackdrop(QPainter& /*painter*/) const {}
    virtual void paintScene(QPainter& painter) const = 0;
    virtual QString spotToolTip(int /*spot*/) const { return {}; }

    void repaintBackdrop();
    QPointF toCanvas(QPointF widgetPoint) const;
    int hoveredSpot() const { return m_hovered; }

    /// Whether to draw the keyboard's cursor. Someone who plays by mouse is not shown one.
    bool showsCursor() const { return m_keyboardInUse && hasFocus(); }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QTransform canvasTransform() const;
    void hover(int spot);
    void announceCursor();

    QPixmap m_backdrop;
    int m_hovered = noSpot;
    bool m_keyboardInUse = false;
    QString m_announced; ///< what a screen reader was last told is under the cursor
};

} // namespace madang
