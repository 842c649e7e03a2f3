#pragma once

#include <QPainter>

namespace madang {

/// How some figures went over time, a line for each.
struct LineChart {
    struct Line {
        QColor colour;
        QList<double> values; ///< at even steps from left to right
    };

    struct Gridline {
        double value;
        QString label;
    };

    QString caption;
    QList<Line> lines;
    QList<Gridline> gridlines; ///< rules across the chart, from low to high. The first and last are its range

    /// Marks the end of a line, so that lines are not told apart by colour alone.
    std::function<void(QPainter&, QPointF, int line)> paintEnd;

    void paint(QPainter& painter, const QRectF& rect) const;
};

} // namespace madang
