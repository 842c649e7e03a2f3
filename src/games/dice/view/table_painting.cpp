#include "games/dice/view/table_painting.h"

#include "games/dice/view/dice_colours.h"
#include "games/dice/words/dice_words.h"
#include "widgets/board/die_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

namespace madang::dice {

void paintCup(QPainter& painter, QPointF foot, double lift, double lean, std::optional<Value> under) {
    const PainterScope scope(painter);
    painter.translate(foot);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().feltDark);
    painter.drawEllipse(QPointF(0, 4), 100, 24);
    if (under)
        paintRoll(painter, {0, -20}, 58, *under);

    painter.translate(lean * 2, -lift * 72);
    painter.rotate(lean - lift * 9);
    painter.scale(1, 1 - lift * 0.3);
    QPainterPath body({-58, -150});
    body.quadTo(0, -166, 58, -150);
    body.lineTo(86, 0);
    body.quadTo(0, 30, -86, 0);
    QLinearGradient leather(-86, 0, 86, 0);
    leather.setStops({{0, colours::cup.darker(115)}, {0.35, colours::cup.lighter(118)}, {1, colours::cup.darker(140)}});
    painter.fillPath(body, leather);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::cup.lighter(132));
    painter.drawEllipse(QPointF(0, -150), 58, 10);
    QPainterPath band({-80, -24});
    band.quadTo(0, 4, 80, -24);
    painter.strokePath(band, roundPen(colours::gold, 7));
}

void paintRoll(QPainter& painter, QPointF centre, double side, Value roll, double time) {
    paintDie(painter, squareAround(centre - QPointF(side * 0.58, 0), side / 2), roll.highDie(), time);
    paintDie(painter, squareAround(centre + QPointF(side * 0.58, 0), side / 2), roll.lowDie(), time);
}

void paintClaim(QPainter& painter, const QRectF& rect, const QString& speaker, Value claim) {
    fillRounded(painter, rect, 18, theme().paper);
    const QPointF side(rect.left() + 1, rect.center().y());
    painter.drawPolygon(QPolygonF({side - QPointF(0, 15), side - QPointF(claimTail, 0), side + QPointF(0, 15)}));
    drawLabel(painter, {rect.left() + 8, rect.top() + 8, rect.width() - 16, 28}, speaker, {18, theme().quietInk});
    paintRoll(painter, rect.center() - QPointF(0, 3), 58, claim);
    drawLabel(painter, {rect.left() + 8, rect.bottom() - 45, rect.width() - 16, 38}, nameOf(claim),
              {25, theme().ink, QFont::Bold});
}

void paintValueTile(QPainter& painter, const QRectF& rect, Value value, std::optional<QColor> lit, bool pointed) {
    const QColor ground = value.stake() > 1 ? colours::highStake : value.isDouble() ? colours::doubles : theme().paper;
    const QColor ink = lit ? theme().white : theme().ink;
    fillRounded(painter, rect, 7, lit.value_or(ground));
    outlineRounded(painter, rect, 7,
                   lit       ? theme().white
                   : pointed ? colours::safe
                             : theme().dieEdge,
                   pointed || lit ? 2.5 : 1);
    drawLabel(painter, rect.adjusted(0, 0, 0, -9), QString::number(value.number()), {19, ink, QFont::Bold});
    for (int point = 0; point < value.stake(); ++point)
        fillCircle(painter, {rect.center().x() + 7 * (point - (value.stake() - 1) / 2.0), rect.bottom() - 9}, 2.3,
                   faded(ink, 0.7));
}

void paintHelpPicture(QPainter& painter, const QRectF& target) {
    painter.setTransform(fitting({640, 250}, target), true);
    fillRounded(painter, {0, 0, 640, 250}, 40, theme().felt);
    paintCup(painter, {170, 208}, 1, 0, Value::ofNumber(22));
    paintClaim(painter, {350, 45, 220, 160}, describeClaimer(SeatedPlayers({Player()}, {Character::Cat}), 0),
               *Value::ofNumber(21));
}

} // namespace madang::dice
