#include "widgets/board/die_painting.h"

#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <cmath>
#include <numbers>

namespace madang {

void paintDie(QPainter& painter, const QRectF& rect, int face, double time) {
    const PainterScope scope(painter);
    painter.translate(rect.center());
    painter.scale(rect.width() / 100, rect.height() / 100);
    const double unrest = 1 - phase(time, 0, 1, QEasingCurve::OutQuad);
    painter.translate(0, -22 * unrest * std::abs(std::sin(time * 3 * std::numbers::pi)));
    painter.rotate(-360 * unrest);
    if (time < 0.8)
        face = (static_cast<int>(time * 11) * 5 + static_cast<int>(std::abs(rect.left()))) % 6 + 1;

    fillRounded(painter, {-50, -50, 100, 100}, 20, theme().dieEdge);
    fillRounded(painter, {-48.5, -48.5, 97, 91}, 19, theme().paper);
    // The one and the four are red, as on Korean and Chinese dice.
    const QColor pip = face == 1 || face == 4 ? theme().redPip : theme().ink;
    const QPointF middle(0, -3);
    if (face % 2 == 1)
        fillCircle(painter, middle, face == 1 ? 15 : 9, pip);
    const std::array<QPointF, 3> opposed{{{24, -24}, {24, 24}, {24, 0}}};
    for (int pair = 0; pair < face / 2; ++pair) {
        fillCircle(painter, middle + opposed.at(pair), 9, pip);
        fillCircle(painter, middle - opposed.at(pair), 9, pip);
    }
}

} // namespace madang
