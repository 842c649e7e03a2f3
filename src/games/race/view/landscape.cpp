#include "games/race/view/landscape.h"

#include "core/chance.h"
#include "games/race/view/race_colours.h"
#include "games/race/view/track_painting.h"
#include "widgets/board/painting.h"

namespace madang::race {
namespace {

void paintTree(QPainter& painter) {
    painter.fillRect(QRectF(-2, 8, 4, 9), colours::roadEdge());
    painter.setBrush(colours::tree);
    painter.drawPolygon(QPolygonF({{0, -18}, {13, 10}, {-13, 10}}));
}

void paintHills(QPainter& painter) {
    painter.setBrush(faded(colours::roadEdge(), 0.6));
    painter.drawPolygon(QPolygonF({{-28, 14}, {-8, -12}, {5, 4}, {13, -5}, {30, 14}}));
}

void paintCloud(QPainter& painter) {
    QPainterPath cloud;
    cloud.setFillRule(Qt::WindingFill);
    cloud.addRoundedRect(-24, 0, 48, 12, 6, 6);
    cloud.addEllipse({-3, 0}, 12, 11);
    painter.fillPath(cloud, faded(theme().white, theme().isDark ? 0.2 : 0.85));
}

} // namespace

void paintLandscape(QPainter& painter) {
    const QRectF canvas({}, trackSize);
    QLinearGradient land(canvas.topLeft(), canvas.bottomLeft());
    const std::array bands = colours::skyToMeadow();
    for (std::size_t band = 0; band < bands.size(); ++band)
        land.setColorAt(static_cast<double>(band) / (bands.size() - 1), bands[band]);
    painter.fillRect(inset(canvas, -4 * canvas.width()), land);

    Chance chance(5); // the same scenery every time
    for (int gap = 0; gap + 1 < roadRows; ++gap) {
        for (int place = 0; place < 5; ++place) {
            const PainterScope scope(painter);
            painter.setPen(Qt::NoPen);
            painter.translate(150 + 140 * place + 90 * chance.fraction(), heightOfRow(gap + 0.5));
            (gap < 2 ? paintTree : gap < 4 ? paintHills : paintCloud)(painter);
        }
    }
}

} // namespace madang::race
