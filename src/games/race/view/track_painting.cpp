#include "games/race/view/track_painting.h"

#include "games/race/view/race_colours.h"
#include "widgets/board/painting.h"

#include <QCoreApplication>

namespace madang::race {
namespace {

constexpr double squareRadius = 23;

struct TrackWords {
    Q_DECLARE_TR_FUNCTIONS(Track)
};

const QPainterPath& road() {
    static const QPainterPath path = [] {
        constexpr double left = 84;
        constexpr double right = trackSize.width() - left;
        QPainterPath way({50, heightOfRow(0)});
        for (int row = 0; row < roadRows; ++row) {
            const bool rightwards = row % 2 == 0;
            const QPointF start = way.currentPosition();
            const QPointF end(row + 1 == roadRows ? right + 30 : rightwards ? right : left, heightOfRow(row));
            const QPointF sway(0, rightwards ? 22 : -22);
            way.cubicTo(along(start, end, 1.0 / 3) + sway, along(start, end, 2.0 / 3) - sway, end);
            if (row + 1 < roadRows)
                way.arcTo(squareAround({end.x(), heightOfRow(row + 0.5)}, 50), 270, rightwards ? 180 : -180);
        }
        return way;
    }();
    return path;
}

void paintGate(QPainter& painter, QPointF at) {
    const QRectF gate(at - QPointF(40, 42), QSizeF(80, 74));
    fillRounded(painter, gate, 14, theme().white);
    fillRounded(painter, inset(gate, 3), 12, colours::gate);
    fillRounded(painter, gate.adjusted(14, 32, -14, -3), 10, colours::gate.darker(160));
    drawLabel(painter, gate.adjusted(4, 3, -4, -42), TrackWords::tr("Start"), {20, theme().white, QFont::Bold});
}

void paintCastle(QPainter& painter, QPointF at) {
    const PainterScope scope(painter);
    painter.translate(at);
    painter.setPen(roundPen(colours::tunnel.darker(140), 2.5));
    painter.drawLine(0, -30, 0, -68);
    painter.setBrush(colours::slices[0]);
    painter.drawPolygon(QPolygonF({{0, -68}, {26, -58}, {0, -48}}));
    QPolygonF walls;
    walls << QPointF(40, 32) << QPointF(-40, 32);
    for (int tooth = 0; tooth < 7; ++tooth) {
        const double top = tooth % 2 == 0 ? -40 : -28;
        walls << QPointF(-40 + tooth * 80 / 7.0, top) << QPointF(-40 + (tooth + 1) * 80 / 7.0, top);
    }
    painter.setBrush(theme().paper);
    painter.drawPolygon(walls);
    drawLabel(painter, {-37, -20, 74, 46}, TrackWords::tr("Finish"), {21, colours::tunnel.darker(140), QFont::Bold});
}

void paintSquare(QPainter& painter, const QRectF& rect, int square) {
    if (track[square] == Square::Plain) {
        fillCircle(painter, rect.center(), rect.width() / 2 - 1, colours::stone());
        drawLabel(
            painter, rect, QString::number(square),
            {18, square % 10 == 0 ? theme().text : theme().quiet, square % 10 == 0 ? QFont::Bold : QFont::Normal});
    } else {
        paintBadge(painter, rect, track[square]);
    }
}

} // namespace

QRectF squareRect(int square) {
    static const std::array centres = [] {
        std::array<QPointF, finish + 1> points;
        // The gate and the castle are larger than a square, and get more room.
        for (int index = 0; index <= finish; ++index)
            points.at(index) = road().pointAtPercent(index == 0        ? 0
                                                     : index == finish ? 1
                                                                       : (index + 0.15) / (finish + 0.3));
        return points;
    }();
    return squareAround(centres.at(square), squareRadius);
}

void paintTrack(QPainter& painter) {
    painter.strokePath(road().translated(0, 3), roundPen(theme().shadow, 62));
    painter.strokePath(road(), roundPen(colours::roadEdge(), 61));
    painter.strokePath(road(), roundPen(colours::road(), 56));
    for (int square = 1; square < finish; ++square)
        paintSquare(painter, squareRect(square), square);
    paintGate(painter, squareRect(0).center());
    paintCastle(painter, squareRect(finish).center());
}

void paintBadge(QPainter& painter, const QRectF& rect, Square kind) {
    const PainterScope scope(painter);
    painter.translate(rect.center());
    painter.scale(rect.width() / 46, rect.height() / 46);
    switch (kind) {
    case Square::Plain: break;
    case Square::Wheel:
        fillCircle(painter, {}, 23, colours::spark);
        for (int slice = 0; slice < 8; ++slice) {
            painter.setBrush(slice % 2 == 0 ? colours::slices.at(slice / 2 % 2) : theme().white);
            painter.drawPie(squareAround({}, 19), slice * 45 * 16, 45 * 16);
        }
        fillCircle(painter, {}, 4, colours::spark);
        break;
    case Square::Mine:
        fillCircle(painter, {}, 23, colours::mine);
        painter.setPen(roundPen(theme().ink, 3.5));
        painter.drawLine(4, -4, 11, -12);
        fillCircle(painter, {-1, 3}, 13, theme().ink);
        fillCircle(painter, {-5, -2}, 3.2, theme().quietInk.lighter(150));
        fillStar(painter, {13, -14}, 7, colours::spark);
        break;
    case Square::Pause:
        fillCircle(painter, {}, 23, colours::pause);
        painter.setPen(roundPen(theme().white, 3));
        painter.setBrush(theme().white);
        painter.drawPolygon(QPolygonF({{-8, -12}, {8, -12}, {-8, 12}, {8, 12}}));
        break;
    case Square::Tunnel:
        fillCircle(painter, {}, 23, colours::tunnel);
        fillCircle(painter, {}, 18, colours::tunnel.darker(190));
        drawLabel(painter, squareAround({}, 18), "+10", {17, theme().white, QFont::Bold});
        break;
    }
}

void paintHelpPicture(QPainter& painter, const QRectF& target) {
    painter.setTransform(fitting({360, 80}, target), true);
    QRectF rect(10, 14, 54, 54);
    for (const auto& [square, jump] : {std::pair(94, "−6"), std::pair(88, "+10")}) {
        paintSquare(painter, rect, square);
        drawLabel(painter, {rect.right(), 12, 86, 24}, jump, {16, theme().text, QFont::Bold});
        drawChevron(painter, {rect.right() + 43, 48}, {1, 0}, 8, roundPen(theme().accent, 3));
        rect.translate(142, 0);
    }
    paintSquare(painter, rect, 98);
}

} // namespace madang::race
