#include "widgets/board/painting.h"

#include "widgets/style/theme.h"

#include <QGuiApplication>

#include <cmath>
#include <numbers>

namespace madang {
namespace {

constexpr double smallestShrink = 0.72;

QFont fontFor(const TextLook& look, double shrink) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, static_cast<int>(look.size * shrink)));
    font.setWeight(look.weight);
    font.setHintingPreference(QFont::PreferNoHinting); // hinted widths do not scale with the board
    return font;
}

} // namespace

void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const TextLook& look) {
    QFont font = fontFor(look, 1);
    QString shown = text;
    if (const double width = QFontMetricsF(font).horizontalAdvance(text); width > rect.width()) {
        font = fontFor(look, std::max(smallestShrink, rect.width() / width));
        shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width() + 1);
    }
    painter.setFont(font);
    painter.setPen(look.colour);
    // The CJK faces leave more room above their letters than below.
    painter.drawText(rect.translated(0, -0.05 * font.pixelSize()),
                     static_cast<int>(look.alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     shown);
}

double labelWidth(const QString& text, const TextLook& look) {
    return std::ceil(QFontMetricsF(fontFor(look, 1)).horizontalAdvance(text)) + 1;
}

void drawParagraph(QPainter& painter, const QRectF& rect, const QString& text, const TextLook& look) {
    const int flags = static_cast<int>(look.alignment | Qt::AlignVCenter) | Qt::TextWordWrap;
    for (int percent = 100; percent >= 50; percent -= 5) {
        painter.setFont(fontFor(look, percent / 100.0));
        const QRectF needed = painter.boundingRect(rect, flags, text);
        if (needed.height() <= rect.height() && needed.width() <= rect.width())
            break;
    }
    painter.setPen(look.colour);
    painter.drawText(rect, flags, text);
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
