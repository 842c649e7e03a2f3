#include "games/race/view/race_board.h"

#include "games/race/view/race_colours.h"
#include "games/race/view/race_words.h"
#include "games/race/view/track_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <cmath>
#include <numbers>

namespace madang::race {
namespace {

using Kind = Effect::Kind;

constexpr double headroom = 8;
constexpr double legendHeight = 38;
constexpr double fullRadius = 21;

/// Where a token is drawn, and how large.
struct Place {
    QPointF centre;
    double radius = fullRadius;
};

/// Tokens that share a square shrink and stand apart, so that all can be seen.
Place placeOf(const Position& position, int seat) {
    const int square = position.squares[seat];
    const QPointF middle = squareRect(square).center() + QPointF(0, headroom);
    const auto sharing = std::count(position.squares.begin(), position.squares.begin() + position.seats, square);
    if (sharing == 1)
        return {middle};
    const auto before = std::count(position.squares.begin(), position.squares.begin() + seat, square);
    return {middle + QPointF(before % 2 == 0 ? -15 : 15, sharing == 2 ? 0 : before < 2 ? -14 : 14), 15.5};
}

double arc(double time) {
    return std::sin(time * std::numbers::pi);
}

Place placeDuring(const Effect& effect, int seat, double time) {
    const int from = effect.before.squares[seat];
    const int to = effect.after.squares[seat];
    const Place start = placeOf(effect.before, seat);
    const Place end = placeOf(effect.after, seat);
    const auto between = [](Place one, Place other, double share, double hop) {
        return Place{along(one.centre, other.centre, share) - QPointF(0, hop * arc(share)),
                     one.radius + (other.radius - one.radius) * share};
    };
    if (from == to)
        return between(start, end, time, 0);
    if (effect.kind == Kind::Walk) {
        const int hop = std::min(static_cast<int>(time * (to - from)), to - from - 1);
        const auto stop = [&](int square) {
            return square == from ? start
                   : square == to ? end
                                  : Place{squareRect(square).center() + QPointF(0, headroom)};
        };
        return between(stop(from + hop), stop(from + hop + 1), time * (to - from) - hop, 16);
    }
    Place place =
        between(start, end, phase(time, 0.3, 1, QEasingCurve::InOutQuad), effect.kind == Kind::Tunnel ? 0 : 34);
    if (effect.kind == Kind::Tunnel)
        place.radius *= 1 - 0.65 * arc(time);
    return place;
}

/// The entries differ in width, so it is the gaps between them that are made equal.
void paintLegend(QPainter& painter, const QRectF& row) {
    const TextLook look{18, theme().text, QFont::Normal, Qt::AlignLeft};
    const double indent = row.height() + 7;
    const auto widthOf = [&](Square kind) {
        return std::min(indent + labelWidth(ruleOf(kind), look), row.width() / specialSquares.size());
    };
    double spare = row.width();
    for (const Square kind : specialSquares)
        spare -= widthOf(kind);
    double left = row.left();
    for (const Square kind : specialSquares) {
        paintBadge(painter, {left, row.top(), row.height(), row.height()}, kind);
        drawLabel(painter, {left + indent, row.top(), widthOf(kind) - indent, row.height()}, ruleOf(kind), look);
        left += widthOf(kind) + spare / (specialSquares.size() - 1);
    }
}

} // namespace

void RaceBoard::showPosition(const SeatedPlayers& seated, const Position& position) {
    m_seated = seated;
    m_position = position;
    m_effect.reset();
    update();
}

void RaceBoard::showEffect(const Effect& effect, double time) {
    m_effect = effect;
    m_time = time;
    update();
}

int RaceBoard::durationOf(const Effect& effect) {
    if (effect.kind == Kind::Walk)
        return 150 * (effect.after.squares[effect.seat] - effect.before.squares[effect.seat]);
    return effect.before.squares == effect.after.squares ? 380 : 720;
}

void RaceBoard::showPreview(const std::optional<Position>& after) {
    m_preview = after;
    update();
}

QSizeF RaceBoard::canvasSize() const {
    return trackSize + QSizeF(0, headroom + legendHeight);
}

QRectF RaceBoard::spotRect(int spot) const {
    return squareRect(spot).translated(0, headroom);
}

QString RaceBoard::spotName(int spot) const {
    QStringList lines{describeSquare(spot)};
    for (int seat = 0; seat < m_seated.size(); ++seat) {
        if (m_position.squares[seat] == spot)
            lines << (m_position.owesTurn[seat] ? tr("%1 (misses a turn)").arg(m_seated.name(seat))
                                                : m_seated.name(seat));
    }
    return lines.join('\n');
}

void RaceBoard::paintBackdrop(QPainter& painter) const {
    painter.translate(0, headroom);
    paintTrack(painter);
    paintLegend(painter, {5, trackSize.height() + 6, trackSize.width() - 10, 30});
}

void RaceBoard::paintScene(QPainter& painter) const {
    if (hoveredSpot() != noSpot)
        outlineRounded(painter, spotRect(hoveredSpot()), 10, faded(theme().accent, 0.6), 2);
    if (m_preview)
        paintPreview(painter);
    if (m_effect)
        paintBurst(painter);
    const int inFront = m_effect ? m_effect->seat : m_position.toMove();
    for (int later = 1; later <= m_seated.size(); ++later)
        paintToken(painter, (inFront + later) % m_seated.size());
}

void RaceBoard::paintPreview(QPainter& painter) const {
    const PainterScope scope(painter);
    for (int seat = 0; seat < m_seated.size(); ++seat) {
        if (m_preview->squares[seat] == m_position.squares[seat])
            continue;
        const QLineF way(placeOf(m_position, seat).centre, spotRect(m_preview->squares[seat]).center());
        // Bowed, so that the two ways of a swap do not lie on one another.
        const QPointF bend = way.center() + QPointF(way.dy(), -way.dx()) * (40 / way.length());
        QPainterPath path(way.p1());
        path.quadTo(bend, way.p2());
        painter.strokePath(path, roundPen(faded(theme().white, 0.8), 8));
        painter.strokePath(path, QPen(m_seated.colour(seat), 4, Qt::DotLine, Qt::RoundCap));
    }
    for (int seat = 0; seat < m_seated.size(); ++seat) {
        const QRectF goal = spotRect(m_preview->squares[seat]);
        if (m_preview->squares[seat] == m_position.squares[seat])
            continue;
        outlineRounded(painter, inset(goal, -4), 13, m_seated.colour(seat), 4);
        m_seated.paintToken(painter, goal.topRight() + QPointF(-8, 3), 13, seat);
    }
}

void RaceBoard::paintBurst(QPainter& painter) const {
    const PainterScope scope(painter);
    const Kind kind = m_effect->kind;
    const QPointF at = placeOf(m_effect->before, kind == Kind::Bomb ? m_effect->value : m_effect->seat).centre;
    const double spread = phase(m_time, 0, 0.7, QEasingCurve::OutCubic);
    painter.setOpacity(1 - phase(m_time, 0.3, 0.8));
    if (kind == Kind::Mine || kind == Kind::Bomb || kind == Kind::SentBack) {
        const double size = (kind == Kind::SentBack ? 42 : 64) * spread;
        painter.translate(at);
        fillStar(painter, {}, size, colours::blast);
        painter.rotate(36);
        fillStar(painter, {}, size * 0.85, colours::spark);
    } else if (kind != Kind::Walk) {
        outlineCircle(painter, at, fullRadius + 26 * spread, m_seated.colour(m_effect->seat), 5);
    }
}

void RaceBoard::paintToken(QPainter& painter, int seat) const {
    const Place place = m_effect ? placeDuring(*m_effect, seat, m_time) : placeOf(m_position, seat);
    if (!m_effect && !m_position.isOver() && seat == m_position.toMove())
        fillCircle(painter, place.centre, place.radius + 4, theme().text);
    m_seated.paintToken(painter, place.centre, place.radius, seat);
    if (m_position.owesTurn[seat])
        paintBadge(painter, squareAround(place.centre + QPointF(0.8, -0.8) * place.radius, 10), Square::Pause);
}

} // namespace madang::race
