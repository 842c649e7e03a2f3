#pragma once

#include "widgets/board/text_fitting.h"

#include <QEasingCurve>
#include <QPainter>
#include <QPainterPath>

namespace madang {

/// Text that is meant for one line. If it is too wide it shrinks a little, and then becomes a paragraph.
void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const TextLook& look);

/// The room that drawLabel() needs to leave the text at full size.
double labelWidth(const QString& text, const TextLook& look);

/// Text as fitText() sets it, in the middle of the height unless the look says AlignTop.
void drawParagraph(QPainter& painter, const QRectF& rect, const QString& text, const TextLook& look);

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& brush);
void outlineRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& colour, double width);
/// A soft shadow under a rounded shape, which reaches `spread` beyond it.
void fillShadow(QPainter& painter, const QRectF& rect, double radius, double spread);
void fillProgress(QPainter& painter, const QRectF& rect, double done, double whole, const QColor& colour);
void fillCircle(QPainter& painter, QPointF centre, double radius, const QBrush& brush);
void outlineCircle(QPainter& painter, QPointF centre, double radius, const QColor& colour, double width);
void fillStar(QPainter& painter, QPointF centre, double radius, const QColor& colour);

/// A "v" that points along `towards`, which has length 1.
void drawChevron(QPainter& painter, QPointF centre, QPointF towards, double size, const QPen& pen);
void drawArrow(QPainter& painter, QPointF centre, QPointF towards, double length, const QColor& colour);
void drawTick(QPainter& painter, const QRectF& rect, const QPen& pen);

QPen roundPen(const QColor& colour, double width);
QRectF squareAround(QPointF centre, double radius);
QRectF inset(const QRectF& rect, double margin);

/// Maps a canvas of the given size to the largest copy that fits in the middle of `target`.
QTransform fitting(QSizeF canvas, const QRectF& target);

/// How far `time` has come through the part of an animation from `start` to `end`: 0 to 1, eased.
double phase(double time, double start, double end, QEasingCurve::Type easing = QEasingCurve::Linear);

inline QPointF along(QPointF from, QPointF to, double share) {
    return from + (to - from) * share;
}

/// Restores the painter at the end of the scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : m_painter(painter) { painter.save(); }
    ~PainterScope() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& m_painter;
};

} // namespace madang
