#include "games/race/view/landscape.h"

#include "core/chance.h"
#include "games/race/view/race_colours.h"
#include "games/race/view/track_painting.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"

namespace madang::race {
namespace {

/// What stands above each row of the road: from a meadow, past a lake and a forest and over the mountains, to the sky.
constexpr std::array<std::array<const char*, 3>, roadRows> scenery{{{"cottage", "flowers", "sheep"},
                                                                    {"apple_tree", "sheep", "flowers"},
                                                                    {"duck", "boat", "apple_tree"},
                                                                    {"fir", "mushrooms", "fir"},
                                                                    {"mountain", "snowman", "mountain"},
                                                                    {"cloud", "balloon", "rainbow"},
                                                                    {"cloud", "balloon", "cloud"}}};

void paintThing(QPainter& painter, const char* name, QPointF foot, double size) {
    drawSvg(painter, {foot - QPointF(size / 2, size), QSizeF(size, size)}, QString(":/race/scenery/%1.svg").arg(name));
}

/// A rolling ridge, and the ground from there down. It reaches far past the canvas, for a wide window.
void paintRidge(QPainter& painter, double top, double shift, const QColor& colour) {
    constexpr double wave = 170;
    QPainterPath ridge({shift - 12 * wave, top});
    for (int hill = 0; hill < 30; ++hill)
        ridge.quadTo(ridge.currentPosition() + QPointF(wave / 2, hill % 2 == 0 ? -22 : 14),
                     ridge.currentPosition() + QPointF(wave, 0));
    ridge.lineTo(ridge.currentPosition().x(), 2 * trackSize.height());
    ridge.lineTo(shift - 12 * wave, 2 * trackSize.height());
    painter.fillPath(ridge, colour);
}

} // namespace

void paintLandscape(QPainter& painter) {
    const QRectF canvas({}, trackSize);
    QLinearGradient sky(0, 0, 0, heightOfRow(4));
    sky.setStops({{0, colours::sky().front()}, {1, colours::sky().back()}});
    painter.fillRect(inset(canvas, -4 * canvas.width()), sky);
    for (int band = 0; band < std::ssize(colours::grounds()); ++band)
        paintRidge(painter, heightOfRow(4.25 - band * 0.9), band * 65.0, colours::grounds().at(band));

    const PainterScope scope(painter);
    painter.setOpacity(theme().isDark ? 0.6 : 1);
    if (!theme().isDark)
        paintThing(painter, "sun", {-10, 80}, 84);
    Chance chance(5); // the same scenery every time
    for (int row = 0; row < roadRows; ++row) {
        for (int place = -5; place < 17; ++place) {
            const double x = 10 + 82 * place + 26 * chance.fraction();
            const bool isBesideRoad = x < -40 || x > canvas.width() + 40;
            if (isBesideRoad ? (place + row) % 2 == 0 : x > 110 && x < canvas.width() - 130)
                paintThing(painter, scenery.at(row).at((place + 5) % 3), {x, heightOfRow(row) - 27},
                           isBesideRoad ? 78 : 50);
        }
    }
}

} // namespace madang::race
