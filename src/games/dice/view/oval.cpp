#include "games/dice/view/oval.h"

#include "games/dice/view/dice_colours.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/table/characters.h"

#include <cmath>
#include <numbers>

namespace madang::dice {
namespace {

constexpr double faceRadius = 31;
constexpr int chipsInStack = 7;

void paintChip(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(colours::gold.darker(150), 0.7));
    painter.setBrush(colours::gold.darker(105));
    painter.drawEllipse(centre + QPointF(0, 3), 13, 5.5);
    painter.setBrush(colours::gold.lighter(118));
    painter.drawEllipse(centre, 13, 5.5);
}

} // namespace

QPointF Oval::pointAt(int seat, double turnedBy, double reach) const {
    const Players& players = m_seated.players();
    const auto nearest = static_cast<int>(std::ranges::find_if(players, &Player::isPerson) - players.begin());
    // Two face each other across the length of the table, where there is more room.
    const double start = players.size() == 2 ? std::numbers::pi / 2 : 0;
    const double angle = start + 2 * std::numbers::pi * (seat - nearest) / m_seated.size() + turnedBy;
    return feltRect.center() +
           QPointF(-std::sin(angle) * feltRect.width(), std::cos(angle) * feltRect.height()) * reach / 2;
}

QPointF Oval::chipsOf(int seat) const {
    // At the top and the foot they stand a little aside, clear of the name.
    const double upright = std::abs(faceOf(seat).y() - feltRect.center().y()) / (feltRect.height() / 2);
    return pointAt(seat, -0.3 * std::pow(upright, 4), 0.74) + QPointF(0, 10);
}

QPointF Oval::cupOf(int seat) const {
    const QPointF towards = faceOf(seat) - feltRect.center();
    return feltRect.center() + QPointF(towards.x() > 1 ? 90 : -90, towards.y() * 0.06 + 20);
}

void Oval::paintPlayer(QPainter& painter, int seat, int points, bool isToMove) const {
    const QPointF pile = chipsOf(seat);
    const int shown = std::clamp(points, 0, 3 * chipsInStack);
    drawSprite(
        painter, {pile - QPointF(44, 40), QSizeF(88, 54)}, "chips " + QString::number(shown), [&](QPainter& target) {
            const int stacks = (shown + chipsInStack - 1) / chipsInStack;
            for (int chip = 0; chip < shown; ++chip) {
                const int stack = chip / chipsInStack;
                paintChip(target, pile + QPointF((stack - (stacks - 1) / 2.0) * 27, -4.6 * (chip % chipsInStack)));
            }
        });

    const QPointF face = faceOf(seat);
    const QString name = m_seated.name(seat);
    const QString key =
        QString("player %1 %2 %3 ").arg(characterNames[m_seated.character(seat)]).arg(points).arg(isToMove) + name;
    if (isToMove)
        outlineCircle(painter, face, faceRadius + 5, colours::gold, 5);
    paintToken(painter, face, faceRadius, m_seated, seat);
    const QRectF plate(face + QPointF(-60, faceRadius - 7), QSizeF(120, 27));
    drawSprite(painter, plate, key, [&](QPainter& target) {
        fillRounded(target, plate, 13, isToMove ? colours::gold : colours::plate);
        drawLabel(target, plate.adjusted(7, 0, -36, 0), name,
                  {16, isToMove ? theme().ink : theme().white, QFont::Bold});
        // On a badge, or "Player 2" with 11 points would read as "Player 211".
        const QRectF badge = plate.adjusted(plate.width() - 33, 2, -2, -2);
        fillRounded(target, badge, 11, theme().white);
        drawLabel(target, badge, QString::number(points), {17, theme().ink, QFont::Bold});
    });
}

void Oval::paintPayment(QPainter& painter, int payer, int payee, int points, double time) const {
    for (int chip = 0; chip < points; ++chip) {
        const double flown = phase(time, chip * 0.15, 0.7 + chip * 0.15, QEasingCurve::InOutQuad);
        if (flown > 0 && flown < 1)
            paintChip(painter, along(chipsOf(payer), chipsOf(payee), flown) -
                                   QPointF(0, 20 + 60 * std::sin(flown * std::numbers::pi)));
    }
    if (points == 0 || time <= 0.7)
        return;
    const QPointF badge = faceOf(payee) + QPointF(faceOf(payee).x() > feltRect.right() ? -52 : 52, -12);
    fillCircle(painter, badge, 20, colours::gold);
    drawLabel(painter, squareAround(badge, 18), '+' + QString::number(points), {23, theme().ink, QFont::Bold});
}

} // namespace madang::dice
