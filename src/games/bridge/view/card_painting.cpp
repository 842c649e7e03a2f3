#include "games/bridge/view/card_painting.h"

#include "games/bridge/view/bridge_colours.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

namespace madang::bridge {
namespace {

/// Cards are drawn at this size, and scaled.
constexpr QRectF face(0, 0, 100, 140);
constexpr int jack = 9;

QPainterPath heart() {
    QPainterPath path({0, 0.95});
    path.cubicTo({-0.3, 0.5}, {-0.95, 0.15}, {-0.95, -0.38});
    path.cubicTo({-0.95, -1.0}, {-0.12, -1.05}, {0, -0.42});
    path.cubicTo({0.12, -1.05}, {0.95, -1.0}, {0.95, -0.38});
    path.cubicTo({0.95, 0.15}, {0.3, 0.5}, {0, 0.95});
    return path;
}

QPainterPath stem() {
    QPainterPath path({0, 0});
    path.quadTo({-0.04, 0.75}, {-0.36, 0.98});
    path.lineTo({0.36, 0.98});
    path.quadTo({0.04, 0.75}, {0, 0});
    return path;
}

/// In a square from -1 to 1.
void paintSuit(QPainter& painter, QPointF centre, double radius, Suit suit, const QColor& colour) {
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(radius, radius);
    if (suit == Suit::Hearts) {
        painter.fillPath(heart(), colour);
    } else if (suit == Suit::Diamonds) {
        QPainterPath path({0, -1});
        path.quadTo({0.32, -0.44}, {0.78, 0});
        path.quadTo({0.32, 0.44}, {0, 1});
        path.quadTo({-0.32, 0.44}, {-0.78, 0});
        path.quadTo({-0.32, -0.44}, {0, -1});
        painter.fillPath(path, colour);
    } else if (suit == Suit::Spades) {
        painter.fillPath(QTransform::fromTranslate(0, -0.2).scale(0.94, -0.86).map(heart()), colour);
        painter.fillPath(stem(), colour);
    } else {
        for (const QPointF leaf : {QPointF(0, -0.52), QPointF(-0.5, 0.2), QPointF(0.5, 0.2)})
            fillCircle(painter, leaf, 0.44, colour);
        fillCircle(painter, {0, 0}, 0.24, colour);
        painter.fillPath(stem(), colour);
    }
}

/// A jester's cap for the jack, a tiara for the queen and a crown for the king.
void paintHeadgear(QPainter& painter, QPointF foot, int rank) {
    const int peaks = std::array{2, 5, 3}.at(rank - jack);
    const double height = std::array{16.0, 14.0, 22.0}.at(rank - jack);
    QPolygonF outline;
    outline << foot + QPointF(-16, 0);
    for (int peak = 0; peak < peaks; ++peak) {
        const double x = -18 + 36.0 * peak / (peaks - 1);
        if (peak > 0)
            outline << foot + QPointF(x - 18.0 / (peaks - 1), -height * 0.45);
        outline << foot + QPointF(x, -height);
        fillCircle(painter, outline.last(), 2.8, colours::gold);
    }
    outline << foot + QPointF(16, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::gold);
    painter.drawPolygon(outline);
}

void paintStock(QPainter& painter, const QRectF& rect) {
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / face.width(), rect.height() / face.height());
    fillRounded(painter, face, 9, colours::cardEdge);
    fillRounded(painter, inset(face, 1.2), 8, theme().paper);
}

} // namespace

void paintCard(QPainter& painter, const QRectF& rect, Card card, Notation notation) {
    const PainterScope scope(painter);
    paintStock(painter, rect);
    const QColor colour = card.suit == Suit::Hearts || card.suit == Suit::Diamonds ? colours::redSuit : theme().ink;
    // The suit stands both beside the rank and under it, for a card in a column and for one in a fan.
    drawLabel(painter, {0, 2, 42, 34}, nameOfRank(card.rank, notation), {30, colour, QFont::Bold});
    paintSuit(painter, {21, 49}, 11, card.suit, colour);
    paintSuit(painter, {81, 20}, 10, card.suit, colour);
    // All of this stays clear of the strip that shows in a fan.
    paintSuit(painter, {70, 104}, card.rank == aceRank ? 24 : 21, card.suit, colour);
    if (card.rank >= jack && card.rank < aceRank)
        paintHeadgear(painter, {71, 78}, card.rank);
}

void paintCardBack(QPainter& painter, const QRectF& rect) {
    const PainterScope scope(painter);
    paintStock(painter, rect);
    QLinearGradient cloth(face.topLeft(), face.bottomRight());
    cloth.setColorAt(0, colours::cardBack.lighter(120));
    cloth.setColorAt(1, colours::cardBack.darker(125));
    fillRounded(painter, inset(face, 6), 5, cloth);
    outlineRounded(painter, inset(face, 12), 3, faded(theme().white, 0.45), 1.5);
    paintSuit(painter, face.center(), 26, Suit::Diamonds, faded(theme().white, 0.3));
}

void paintHelpPicture(QPainter& painter, const QRectF& target) {
    painter.setTransform(fitting({570, 110}, target), true);
    fillRounded(painter, {0, 0, 570, 110}, 16, theme().felt);
    QRectF place(24, 13, 60, 84);
    for (const Card card : cardsOf(readCards(u"AQ74.KJ3.A85.Q92").cards)) {
        paintCard(painter, place, card, Notation::Symbols);
        place.translate(38.5, 0);
    }
}

} // namespace madang::bridge
