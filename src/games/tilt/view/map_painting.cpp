#include "games/tilt/view/map_painting.h"

#include "games/tilt/view/tilt_colours.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <QCoreApplication>

#include <cmath>
#include <numbers>

namespace madang::tilt {
namespace {

constexpr double rim = 20;
constexpr double depth = 14;

struct CellWords {
    Q_DECLARE_TR_FUNCTIONS(Cells)
};

/// Pieces gather speed, so a slide of n cells takes the root of n. Sinking takes this long in the same unit.
constexpr double sinkTime = 1.1;
constexpr double reboundTime = 0.7;

double endTimeOf(const Tilt& tilt) {
    double end = 1;
    for (const Slide& slide : tilt.slides)
        end = std::max(end, std::sqrt(slide.distance()) + (slide.drops ? sinkTime : reboundTime));
    return end;
}

QBrush shaded(const QRectF& rect, const QColor& top, const QColor& bottom) {
    QLinearGradient shade(rect.topLeft(), rect.bottomLeft());
    shade.setStops({{0, top}, {1, bottom}});
    return shade;
}

void paintGround(QPainter& painter, const QRectF& rect, Cell cell, const QColor& floor = colours::floor) {
    const QRectF tile = inset(rect, 2.5);
    fillRounded(painter, tile, 12, floor);
    if (cell == Cell::Wall) {
        fillRounded(painter, inset(tile, 1), 14, colours::wall.darker(175));
        fillRounded(painter, tile.adjusted(1, -1, -1, -12), 14,
                    shaded(tile, colours::wall.lighter(118), colours::wall.darker(112)));
    } else if (cell == Cell::Hole) {
        fillCircle(painter, rect.center(), 44,
                   shaded(tile, colours::holeRim.darker(150), colours::holeRim.lighter(120)));
        fillCircle(painter, rect.center(), 37, shaded(tile, colours::hole.darker(220), colours::hole.lighter(170)));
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
    const QRectF top = tray.adjusted(0, 0, 0, -depth);
    fillRounded(painter, tray.adjusted(0, depth, 0, 0), 32, colours::trayEdge);
    fillRounded(painter, top, 32, shaded(top, colours::tray.lighter(106), colours::tray.darker(110)));
    fillRounded(painter, inset(top, rim - 2), 16, colours::trayBed);
    for (int cell = 0; cell < map.cellCount(); ++cell) {
        const QPoint place = map.placeOf(cell);
        paintGround(painter, cellRect(place), map.at(cell),
                    colours::floor.darker(place.manhattanLength() % 2 == 0 ? 100 : 103));
    }
}

void paintPieces(QPainter& painter, const Map& map, const QTransform& lean) {
    for (int cell = 0; cell < map.cellCount(); ++cell) {
        if (isPiece(map.at(cell)))
            paintPiece(painter, lean.map(cellRect(map.placeOf(cell)).center()), map.at(cell));
    }
}

void paintPiece(QPainter& painter, QPointF centre, Cell piece, double scale) {
    const QColor colour = piece == Cell::Red ? colours::red : colours::green;
    const QPointF top = centre - QPointF(0, 4 * scale);
    QRadialGradient gloss(top - QPointF(12, 18) * scale, 62 * scale);
    gloss.setStops({{0, colour.lighter(128)}, {1, colour.darker(112)}});
    fillCircle(painter, centre + QPointF(0, 7 * scale), 38 * scale, faded(colours::cursor, 0.2));
    fillCircle(painter, centre + QPointF(0, 3 * scale), 37 * scale, colour.darker(165));
    fillCircle(painter, top, 37 * scale, gloss);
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

void paintSlides(QPainter& painter, const Tilt& tilt, double time, const QTransform& lean) {
    const PainterScope scope(painter);
    const double now = time * endTimeOf(tilt);
    const auto placeOf = [&](const Slide& slide, double when) {
        const double arrival = std::sqrt(slide.distance());
        const double rebound = slide.drops || slide.distance() == 0
                                   ? 0
                                   : std::sin(phase(when, arrival, arrival + reboundTime) * std::numbers::pi);
        const double gone = std::min<double>(when * when, slide.distance()) - 0.07 * rebound;
        return lean.map(cellRect(QPointF(slide.from) + QPointF(stepOf(tilt.direction)) * gone).center());
    };
    painter.setPen(roundPen(faded(theme().white, 0.3), 60));
    for (const Slide& slide : tilt.slides) {
        if (now - 0.4 < std::sqrt(slide.distance()) && slide.distance() > 0)
            painter.drawLine(placeOf(slide, std::max(0.0, now - 0.4)), placeOf(slide, now));
    }
    for (const Slide& slide : tilt.slides) {
        const double arrival = std::sqrt(slide.distance());
        const double sunk = slide.drops ? phase(now, arrival, arrival + sinkTime) : 0;
        painter.setOpacity(1 - sunk * sunk);
        paintPiece(painter, placeOf(slide, now), slide.piece, 1 - 0.7 * sunk);
    }
}

double impactOf(const Tilt& tilt) {
    int stop = 0;
    int drop = INT_MAX;
    for (const Slide& slide : tilt.slides) {
        stop = std::max(stop, slide.distance());
        drop = slide.drops ? std::min(drop, slide.distance()) : drop;
    }
    return std::sqrt(std::min(stop, drop)) / endTimeOf(tilt);
}

void paintLostGreen(QPainter& painter, QPointF hole) {
    paintPiece(painter, hole + QPointF(0, 4), Cell::Green, 0.8);
    outlineCircle(painter, hole, 52, theme().white, 15);
    outlineCircle(painter, hole, 52, colours::red, 8);
    const QPointF badge = hole + QPointF(38, -38);
    fillCircle(painter, badge, 23, theme().white);
    fillCircle(painter, badge, 20, colours::red);
    painter.setPen(roundPen(theme().white, 5));
    painter.drawLines({QLineF(-8, -8, 8, 8).translated(badge), QLineF(8, -8, -8, 8).translated(badge)});
}

int durationOf(const Tilt& tilt) {
    return qRound(endTimeOf(tilt) * 115);
}

void paintStars(QPainter& painter, const QRectF& rect, const std::optional<Solve>& solve) {
    paintStars(painter, rect, solve ? solve->stars() : 0, solve && solve->hinted);
}

void paintStars(QPainter& painter, const QRectF& rect, int earned, bool hollow) {
    const double radius = std::min(rect.height() * 0.52, rect.width() / 6);
    for (int star = 0; star < 3; ++star) {
        const QPointF centre = rect.center() + QPointF((star - 1) * radius * 2, 0);
        // An earned star is larger too, so that it does not differ by colour alone.
        fillStar(painter, centre, star < earned ? radius : radius * 0.72,
                 star < earned ? theme().star : mixed(theme().line, theme().quiet, 0.25));
        if (star < earned && hollow)
            fillStar(painter, centre, radius * 0.55, theme().panel);
    }
}

void paintMap(QPainter& painter, const QRectF& target, const Map& map) {
    const PainterScope scope(painter);
    painter.setTransform(fitting(traySize(map.size()), target), true);
    paintTray(painter, map);
    paintPieces(painter, map);
}

void paintMarks(QPainter& painter, const QRectF& target, const Map& map, const QList<int>& cells) {
    const PainterScope scope(painter);
    painter.setTransform(fitting(traySize(map.size()), target), true);
    for (const int cell : cells) {
        outlineRounded(painter, inset(cellRect(map.placeOf(cell)), -12), 26, colours::cursor, 26);
        outlineRounded(painter, inset(cellRect(map.placeOf(cell)), -8), 22, theme().star, 18);
    }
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
    case Cell::Empty: return CellWords::tr("Empty");
    case Cell::Wall: return CellWords::tr("Wall");
    case Cell::Green: return CellWords::tr("Green");
    case Cell::Red: return CellWords::tr("Red");
    case Cell::Hole: break;
    }
    return CellWords::tr("Hole");
}

QString describeCell(const Map& map, int cell) {
    const QPoint place = map.placeOf(cell);
    return CellWords::tr("Row %1, column %2: %3").arg(place.y() + 1).arg(place.x() + 1).arg(nameOf(map.at(cell)));
}

} // namespace madang::tilt
