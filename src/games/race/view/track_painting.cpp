#include "games/race/view/track_painting.h"

#include "games/race/view/race_colours.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <QCoreApplication>

namespace madang::race {
namespace {

constexpr int rowLength = 10;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Track)
};

Tint tintOf(Square kind) {
    switch (kind) {
    case Square::Wheel: return colours::wheel;
    case Square::Mine: return colours::mine;
    case Square::Pause: return colours::pause;
    case Square::Tunnel: return colours::tunnel;
    case Square::Plain: break;
    }
    return {theme().quiet, theme().panel};
}

void paintSquare(QPainter& painter, const QRectF& rect, int square) {
    if (square == 0 || square == finish) {
        fillRounded(painter, rect, 10, theme().accent);
        drawLabel(painter, inset(rect, 3), square == 0 ? Words::tr("Start") : Words::tr("Finish"),
                  {17, theme().onAccent, QFont::Bold});
        return;
    }
    const Tint tint = tintOf(track[square]);
    fillRounded(painter, rect, 10, tint.ground);
    if (track[square] == Square::Plain)
        outlineRounded(painter, rect, 10, colours::road(), 1);
    drawLabel(painter, {rect.left() + 5, rect.top() + 1, 24, 17}, QString::number(square),
              {14, tint.ink, QFont::Normal, Qt::AlignLeft});
    paintIcon(painter, squareAround(rect.center() + QPointF(6, 5), 16), track[square]);
}

void paintSpokes(QPainter& painter, int count, double from, double to, const QPen& pen) {
    painter.setPen(pen);
    for (int spoke = 0; spoke < count; ++spoke) {
        painter.drawLine(QPointF(from, 0), QPointF(to, 0));
        painter.rotate(360.0 / count);
    }
}

} // namespace

QRectF squareRect(int square) {
    const int row = square / rowLength;
    const int column = row % 2 == 0 ? square % rowLength : rowLength - 1 - square % rowLength;
    const QSizeF pitch = trackSize / rowLength;
    return QRectF(QPointF(column * pitch.width(), (rowLength - 1 - row) * pitch.height()), pitch)
        .adjusted(5, 5, -5, -5);
}

void paintTrack(QPainter& painter) {
    painter.setPen(roundPen(colours::road(), 26));
    for (int square = 0; square < finish; ++square)
        painter.drawLine(squareRect(square).center(), squareRect(square + 1).center());
    for (int square = 0; square <= finish; ++square)
        paintSquare(painter, squareRect(square), square);
    for (int square = 0; square < finish; ++square) {
        const QLineF step(squareRect(square).center(), squareRect(square + 1).center());
        drawChevron(painter, step.center(), (step.p2() - step.p1()) / step.length(), 5,
                    roundPen(colours::arrow(), 2.2));
    }
}

void paintIcon(QPainter& painter, const QRectF& rect, Square kind) {
    const PainterScope scope(painter);
    painter.translate(rect.center());
    painter.scale(rect.width() / 32, rect.height() / 32);
    const auto [ink, ground] = tintOf(kind);
    switch (kind) {
    case Square::Plain: break;
    case Square::Wheel:
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(ink, 0.55));
        for (int slice = 0; slice < 4; ++slice)
            painter.drawPie(squareAround({}, 14), slice * 90 * 16, 45 * 16);
        outlineCircle(painter, {}, 14, ink, 2.4);
        fillCircle(painter, {}, 3.6, ink);
        break;
    case Square::Mine:
        paintSpokes(painter, 8, 8, 14.5, roundPen(ink, 3));
        fillCircle(painter, {}, 10.5, ink);
        fillCircle(painter, {-3.5, -3.5}, 2.4, ground);
        break;
    case Square::Pause:
        fillRounded(painter, {-9, -12, 6.5, 24}, 3, ink);
        fillRounded(painter, {2.5, -12, 6.5, 24}, 3, ink);
        break;
    case Square::Tunnel:
        outlineCircle(painter, {}, 14, ink, 2.4);
        outlineCircle(painter, {1.5, 0}, 9, ink, 2.2);
        fillCircle(painter, {3, 0}, 4, ink);
        break;
    }
}

void paintBadge(QPainter& painter, const QRectF& rect, Square kind) {
    fillRounded(painter, rect, rect.width() / 4, tintOf(kind).ground);
    paintIcon(painter, inset(rect, rect.width() / 8), kind);
}

void paintHelpPicture(QPainter& painter, const QRectF& target) {
    painter.setTransform(fitting({360, 80}, target), true);
    QRectF rect(10, 14, 56, 52);
    for (const auto& [square, jump] : {std::pair(94, "−6"), std::pair(88, "+10")}) {
        paintSquare(painter, rect, square);
        drawLabel(painter, {rect.right(), 12, 86, 24}, jump, {16, theme().text, QFont::Bold});
        drawChevron(painter, {rect.right() + 43, 48}, {1, 0}, 8, roundPen(theme().accent, 3));
        rect.translate(142, 0);
    }
    paintSquare(painter, rect, 98);
}

} // namespace madang::race
