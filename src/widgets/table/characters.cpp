#include "widgets/table/characters.h"

#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/style/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace madang {

QColor colourOf(Character character) {
    return rgbOf(character);
}

void paintFace(QPainter& painter, QPointF centre, double radius, Character character) {
    fillCircle(painter, centre + QPointF(0, radius * 0.1), radius, theme().shadow);
    fillCircle(painter, centre, radius, theme().white);
    fillCircle(painter, centre, radius * 0.92, colourOf(character));
    drawSvg(painter, squareAround(centre, radius * 0.92), ":/common/faces/" + characterNames[character] + ".svg");
}

QPixmap pictureOf(Character character, int side, double pixelRatio) {
    QPixmap face(QSize(side, side) * pixelRatio);
    face.setDevicePixelRatio(pixelRatio);
    face.fill(Qt::transparent);
    QPainter painter(&face);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFace(painter, {side / 2.0, side * 0.47}, side * 0.47, character);
    return face;
}

void paintToken(QPainter& painter, QPointF centre, double radius, const SeatedPlayers& seated, int seat) {
    const PainterScope scope(painter);
    painter.setOpacity(painter.opacity() * (seated.isAway(seat) ? 0.4 : 1));
    paintFace(painter, centre, radius, seated.character(seat));
}

} // namespace madang
