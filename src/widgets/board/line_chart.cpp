#include "widgets/board/line_chart.h"

#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

namespace madang {

void LineChart::paint(QPainter& painter, const QRectF& rect) const {
    const double row = painter.fontMetrics().height();
    const QRectF plot = rect.adjusted(row * 2, row * 0.5, -row * 0.6, -row * 1.4);
    const auto heightOf = [&](double value) {
        return plot.bottom() -
               plot.height() * (value - gridlines.first().value) / (gridlines.last().value - gridlines.first().value);
    };
    for (const Gridline& gridline : gridlines) {
        const double y = heightOf(gridline.value);
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme().line);
        drawLabel(painter, {rect.left(), y - row / 2, row * 1.75, row}, gridline.label,
                  {row * 0.58, theme().quiet, QFont::Normal, Qt::AlignRight});
    }
    drawLabel(painter, {plot.left(), rect.bottom() - row, plot.width(), row}, caption, {row * 0.6, theme().quiet});

    for (const Line& line : lines) {
        QPolygonF points;
        const double step = plot.width() / std::max(1.0, static_cast<double>(line.values.size() - 1));
        for (int index = 0; index < line.values.size(); ++index)
            points << QPointF(plot.left() + step * index, heightOf(line.values[index]));
        painter.setPen(roundPen(mixed(line.colour, theme().text, theme().isDark ? 0.35 : 0), 2));
        painter.drawPolyline(points);
    }
    for (int line = 0; line < lines.size(); ++line)
        paintEnd(painter, {plot.right(), heightOf(lines[line].values.last())}, line);
}

} // namespace madang
