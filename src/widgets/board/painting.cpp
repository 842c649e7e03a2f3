#include "widgets/board/painting.h"

#include "widgets/board/emoji.h"
#include "widgets/board/page_recording.h"
#include "widgets/style/theme.h"

#include <cmath>
#include <numbers>

namespace madang {
namespace {

constexpr double smallestShrink = 0.72;

/// Below the middle of a line, in sizes: about half the height of a capital or of a Chinese character.
constexpr double baselineDrop = 0.36;

QFont fontFor(const TextLook& look, double shrink) {
    return fontOf(static_cast<int>(look.size * shrink), look.weight);
}

void drawStressed(QPainter& painter, QPointF start, const QString& text, const TextLook& look) {
    const auto isStressed = [&](qsizetype place) { return look.stressed.contains(text[place]); };
    for (qsizetype from = 0, to = 1; from < text.size(); ++to) {
        if (to < text.size() && isStressed(to) == isStressed(from))
            continue;
        const double before = from == 0 ? 0 : QFontMetricsF(painter.font()).horizontalAdvance(text.first(from));
        painter.setPen(isStressed(from) ? look.stress : look.colour);
        painter.drawText(start + QPointF(before, 0), text.sliced(from, to - from));
        from = to;
    }
}

/// From the middle of the line's left edge, at the measured size.
void drawRuns(QPainter& painter, QPointF start, const QString& line, const TextLook& look) {
    constexpr double side = linePitch * measuredSize;
    const QList<TextRun> runs = runsOf(line);
    for (const TextRun& run : runs) {
        if (run.picture.isNull())
            drawStressed(painter, start + QPointF(0, baselineDrop * measuredSize), run.text, look);
        else
            painter.drawImage(QRectF(start.x(), start.y() - side / 2, side, side), run.picture);
        if (&run != &runs.last())
            start.rx() += run.picture.isNull() ? QFontMetricsF(painter.font()).horizontalAdvance(run.text) : side;
    }
}

void drawFitted(QPainter& painter, const QRectF& rect, const FittedText& fitted, const TextLook& look) {
    const double scale = fitted.size / measuredSize;
    const double height = static_cast<double>(fitted.lines.size()) * linePitch * fitted.size;
    const double across = look.alignment.testFlag(Qt::AlignHCenter) ? 0.5
                          : look.alignment.testFlag(Qt::AlignRight) ? 1
                                                                    : 0;
    const PainterScope scope(painter);
    painter.translate(rect.left() + across * rect.width(),
                      look.alignment.testFlag(Qt::AlignTop) ? rect.top() : rect.center().y() - height / 2);
    painter.scale(scale, scale);
    painter.setFont(fontOf(measuredSize, look.weight));
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    double middle = linePitch / 2;
    for (const FittedLine& line : fitted.lines) {
        drawRuns(painter, QPointF(-across * line.width, middle) * measuredSize, line.text, look);
        middle += linePitch;
    }
}

} // namespace

void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const TextLook& look) {
    QFont font = fontFor(look, 1);
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    const double shrink = width > rect.width() && width > 0 ? rect.width() / width : 1;
    if (shrink < smallestShrink || hasEmoji(text)) {
        TextLook smaller = look;
        smaller.size *= std::max(shrink, smallestShrink);
        const double lacking = std::max(0.0, linePitch * smaller.size - rect.height());
        return drawParagraph(painter, rect.adjusted(0, -lacking / 2, 0, lacking / 2), text, smaller);
    }
    if (shrink < 1)
        font = fontFor(look, shrink);
    painter.setFont(font);
    painter.setPen(look.colour);
    // The CJK faces leave more room above their letters than below.
    painter.drawText(rect.translated(0, -0.05 * font.pixelSize()),
                     static_cast<int>(look.alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, text);
}

double labelWidth(const QString& text, const TextLook& look) {
    return std::ceil(QFontMetricsF(fontFor(look, 1)).horizontalAdvance(text)) + 1;
}

void drawParagraph(QPainter& painter, const QRectF& rect, const QString& text, const TextLook& look) {
    const FittedText fitted = fitText(text, rect.size(), look);
    if (!fitted.lines.isEmpty())
        PageRecording::paintOnTop(painter, [=](QPainter& target) { drawFitted(target, rect, fitted, look); });
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect, radius, radius);
}

void outlineRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& colour, double width) {
    painter.setPen(QPen(colour, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(inset(rect, width / 2), radius - width / 2, radius - width / 2);
}

void fillShadow(QPainter& painter, const QRectF& rect, double radius, double spread) {
    constexpr int layers = 6;
    for (int layer = 0; layer < layers; ++layer) {
        const double reach = spread * layer / (layers - 1);
        fillRounded(painter, inset(rect, -reach).translated(0, spread / 2), radius + reach,
                    faded(theme().shadow, 0.17));
    }
}

void fillProgress(QPainter& painter, const QRectF& rect, double done, double whole, const QColor& colour) {
    fillRounded(painter, rect, rect.height() / 2, theme().line);
    if (done > 0 && whole > 0) {
        const double width =
            std::clamp(rect.width() * done / whole, std::min(rect.height(), rect.width()), rect.width());
        fillRounded(painter, {rect.topLeft(), QSizeF(width, rect.height())}, rect.height() / 2, colour);
    }
}

void fillCircle(QPainter& painter, QPointF centre, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

void outlineCircle(QPainter& painter, QPointF centre, double radius, const QColor& colour, double width) {
    painter.setPen(QPen(colour, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

void fillStar(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        star << centre + QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 0 ? 1 : 0.45);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(star);
}

void drawChevron(QPainter& painter, QPointF centre, QPointF towards, double size, const QPen& pen) {
    const QPointF ahead = towards * size * 0.45;
    const QPointF across = QPointF(towards.y(), -towards.x()) * size;
    painter.setPen(pen);
    painter.drawPolyline(QPolygonF({centre - ahead - across, centre + ahead, centre - ahead + across}));
}

void drawArrow(QPainter& painter, QPointF centre, QPointF towards, double length, const QColor& colour) {
    drawChevron(painter, centre + towards * length * 0.33, towards, length * 0.36, roundPen(colour, length / 8));
    painter.drawLine(centre - towards * length / 2, centre + towards * length * 0.45);
}

void drawTick(QPainter& painter, const QRectF& rect, const QPen& pen) {
    const auto at = [&](double x, double y) { return rect.topLeft() + QPointF(x * rect.width(), y * rect.height()); };
    painter.setPen(pen);
    painter.drawPolyline(QPolygonF({at(0.24, 0.52), at(0.43, 0.71), at(0.76, 0.31)}));
}

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QRectF squareAround(QPointF centre, double radius) {
    return {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius};
}

QRectF inset(const QRectF& rect, double margin) {
    return rect.adjusted(margin, margin, -margin, -margin);
}

QTransform fitting(QSizeF canvas, const QRectF& target) {
    const double scale = std::min(target.width() / canvas.width(), target.height() / canvas.height());
    const QPointF corner = target.center() - QPointF(canvas.width(), canvas.height()) * scale / 2;
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale);
}

double phase(double time, double start, double end, QEasingCurve::Type easing) {
    if (time >= end)
        return 1;
    return time <= start ? 0 : QEasingCurve(easing).valueForProgress((time - start) / (end - start));
}

} // namespace madang
