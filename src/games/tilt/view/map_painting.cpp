#include "games/tilt/view/map_painting.h"

#include "games/tilt/view/tilt_colours.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <QCoreApplication>

#include <cmath>

namespace madang::tilt {
namespace {

constexpr double rim = 18;
constexpr double depth = 9;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Cells)
};

/// Pieces gather speed, so a slide of n cells takes the root of n. Sinking takes this long in the same unit.
constexpr double sinkTime = 0.9;

double endTimeOf(const Tilt& tilt) {
    double end = 1;
    for (const Slide& slide : tilt.slides)
        end = std::max(end, std::sqrt(slide.distance()) + (slide.drops ? sinkTime : 0));
    return end;
}

void paintGround(QPainter& painter, const QRectF& rect, Cell cell) {
    const QRectF tile = inset(rect, 3.5);
    if (cell == Cell::Wall) {
        fillRounded(painter, tile, 14, colours::wall.darker(155));
        fillRounded(painter, tile.adjusted(0, 0, 0, -9), 14, colours::wall);
        fillRounded(painter, tile.adjusted(10, 9, -10, -19), 8, colours::wall.lighter(112));
        return;
    }
    fillRounded(painter, tile, 14, colours::floor);
    if (cell == Cell::Hole) {
        fillCircle(painter, rect.center(), 42, colours::holeRim);
        fillCircle(painter, rect.center() + QPointF(0, 3), 35, colours::hole);
    }
}

} // namespace

QSizeF traySize(QSize mapSize) {
    return QSizeF(mapSize) * cellPitch + QSizeF(2 * rim, 2 * rim + depth);
}

QRectF cellRect(QPointF place) {
    return {place * cellPitch + QPointF(rim, rim), QSizeF(cellPitch, cellPitch)};
}

QPoint placeAt(QPointF point) {
    const QPointF place = (point - QPointF(rim, rim)) / cellPitch;
    return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
}

void paintTray(QPainter& painter, const Map& map) {
    const QRectF tray({}, traySize(map.size()));
    fillRounded(painter, tray.adjusted(0, depth, 0, 0), 30, colours::trayEdge);
    fillRounded(painter, tray.adjusted(0, 0, 0, -depth), 30, colours::tray);
    for (int cell = 0; cell < map.cellCount(); ++cell)
        paintGround(painter, cellRect(map.placeOf(cell)), map.at(cell));
}

void paintPieces(QPainter& painter, const Map& map) {
    for (int cell = 0; cell < map.cellCount(); ++cell) {
        if (isPiece(map.at(cell)))
            paintPiece(painter, cellRect(map.placeOf(cell)).center(), map.at(cell));
    }
}

void paintPiece(QPainter& painter, QPointF centre, Cell piece, double scale) {
    const QColor colour = piece == Cell::Red ? colours::red : colours::green;
    const QPointF top = centre - QPointF(0, 3 * scale);
    fillCircle(painter, centre + QPointF(0, 3 * scale), 37 * scale, colour.darker(150));
    fillCircle(painter, top, 37 * scale, colour);
    if (piece == Cell::Red)
        fillStar(painter, top, 22 * scale, theme().white);
    else
        outlineCircle(painter, top, 19 * scale, theme().white, 6 * scale);
}

void paintCell(QPainter& painter, const QRectF& rect, Cell cell) {
    const PainterScope scope(painter);
    painter.setTransform(fitting({cellPitch, cellPitch}, rect), true);
    const QRectF unit(0, 0, cellPitch, cellPitch);
    paintGround(painter, unit, cell);
    if (isPiece(cell))
        paintPiece(painter, unit.center(), cell);
}

void paintSlides(QPainter& painter, const Tilt& tilt, double time) {
    const PainterScope scope(painter);
    const double now = time * endTimeOf(tilt);
    for (const Slide& slide : tilt.slides) {
        const double gone = std::min<double>(now * now, slide.distance());
        const QPointF place = QPointF(slide.from) + QPointF(stepOf(tilt.direction)) * gone;
        const double arrival = std::sqrt(slide.distance());
        const double sunk = slide.drops ? phase(now, arrival, arrival + sinkTime) : 0;
        painter.setOpacity(1 - sunk * sunk);
        paintPiece(painter, cellRect(place).center(), slide.piece, 1 - 0.7 * sunk);
    }
}

int durationOf(const Tilt& tilt) {
    return qRound(endTimeOf(tilt) * 125);
}

void paintStars(QPainter& painter, const QRectF& rect, const std::optional<Solve>& solve) {
    const double radius = rect.height() * 0.46;
    for (int star = 0; star < 3; ++star) {
        const QPointF centre = rect.center() + QPointF((star - 1) * radius * 2.1, 0);
        const bool earned = solve && star < solve->stars();
        fillStar(painter, centre, radius, earned ? theme().star : theme().line);
        if (earned && solve->hinted)
            fillStar(painter, centre, radius * 0.55, theme().panel);
    }
}

void paintMap(QPainter& painter, const QRectF& target, const Map& map) {
    const PainterScope scope(painter);
    painter.setTransform(fitting(traySize(map.size()), target), true);
    paintTray(painter, map);
    paintPieces(painter, map);
}

void paintHelpPicture(QPainter& painter, const QRectF& target) {
    painter.setTransform(fitting({560, 110}, target), true);
    Position position{*Map::fromShareCode(u"4123/1111/1511")};
    QRectF frame(0, 0, 150, 110);
    for (const Direction direction : {Direction::Right, Direction::Down}) {
        paintMap(painter, frame, position.map);
        drawChevron(painter, {frame.right() + 27, 55}, stepOf(direction), 12, roundPen(theme().accent, 4));
        position = tilted(position, direction)->after;
        frame.translate(205, 0);
    }
    paintMap(painter, frame, position.map);
}

QString nameOf(Cell cell) {
    switch (cell) {
    case Cell::Empty: return Words::tr("Empty");
    case Cell::Wall: return Words::tr("Wall");
    case Cell::Green: return Words::tr("Green");
    case Cell::Red: return Words::tr("Red");
    case Cell::Hole: break;
    }
    return Words::tr("Hole");
}

QString describeCell(const Map& map, int cell) {
    const QPoint place = map.placeOf(cell);
    return Words::tr("Row %1, column %2: %3").arg(place.y() + 1).arg(place.x() + 1).arg(nameOf(map.at(cell)));
}

} // namespace madang::tilt
