#include "games/race/view/race_board.h"

#include "games/race/view/landscape.h"
#include "games/race/view/race_colours.h"
#include "games/race/view/track_painting.h"
#include "games/race/words/race_words.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"
#include "widgets/table/characters.h"

#include <cmath>
#include <numbers>

namespace madang::race {
namespace {

using Kind = Effect::Kind;

constexpr double fullRadius = 21;

/// Where a token is drawn, and how large.
struct Place {
    QPointF centre;
    double radius = fullRadius;
};

/// Tokens that share a square shrink and stand apart, so that all can be seen.
Place placeOf(const Position& position, int seat) {
    const int square = position.squares[seat];
    const QPointF middle = squareRect(square).center();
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
            return square == from ? start : square == to ? end : Place{squareRect(square).center()};
        };
        return between(stop(from + hop), stop(from + hop + 1), time * (to - from) - hop, 16);
    }
    if (effect.kind == Kind::Tunnel) // swallowed at one end, and let out at the other
        return time < 0.5 ? Place{start.centre, start.radius * (1 - phase(time, 0, 0.4))}
                          : Place{end.centre, end.radius * phase(time, 0.6, 1, QEasingCurve::OutBack)};
    return between(start, end, phase(time, 0.3, 1, QEasingCurve::InOutQuad), 50);
}

/// Bowed, so that the two ways of a swap do not lie on one another.
void paintWay(QPainter& painter, const QLineF& way, const QColor& colour) {
    QPainterPath path(way.p1());
    path.quadTo(way.center() + QPointF(way.dy(), -way.dx()) * (50 / way.length()), way.p2());
    painter.strokePath(path, roundPen(faded(theme().white, 0.8), 9));
    painter.strokePath(path, QPen(colour, 5, Qt::DotLine, Qt::RoundCap));
    outlineCircle(painter, way.p2(), 28, colour, 5);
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
    return trackSize;
}

QRectF RaceBoard::spotRect(int spot) const {
    return squareRect(spot);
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
    paintLandscape(painter);
    paintTrack(painter);
}

void RaceBoard::paintScene(QPainter& painter) const {
    if (hoveredSpot() != noSpot)
        paintWayOn(painter, hoveredSpot());
    if (m_preview)
        paintPreview(painter);
    if (m_effect)
        paintBurst(painter);
    const int inFront = m_effect ? m_effect->seat : m_position.toMove();
    for (int later = 1; later <= m_seated.size(); ++later)
        paintPawn(painter, (inFront + later) % m_seated.size());
}

/// The rules say where a lone pawn that arrives there is sent.
void RaceBoard::paintWayOn(QPainter& painter, int square) const {
    outlineCircle(painter, spotRect(square).center(), 26, theme().accent, 3);
    QList<Effect> effects;
    if (square > 0 && square < finish && moved({.squares = {square - 1}}, {Move::Kind::Roll, 1}, {}, &effects) &&
        effects.size() > 1 && effects[1].after.squares[0] != square)
        paintWay(painter, {spotRect(square).center(), spotRect(effects[1].after.squares[0]).center()},
                 track[square] == Square::Mine ? colours::slices[0] : colours::tunnel);
}

void RaceBoard::paintPreview(QPainter& painter) const {
    for (int seat = 0; seat < m_seated.size(); ++seat) {
        if (m_preview->squares[seat] != m_position.squares[seat])
            paintWay(painter, {placeOf(m_position, seat).centre, spotRect(m_preview->squares[seat]).center()},
                     colourOf(m_seated.character(seat)));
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
        outlineCircle(painter, at, fullRadius + 26 * spread, colourOf(m_seated.character(m_effect->seat)), 5);
    }
}

void RaceBoard::paintPawn(QPainter& painter, int seat) const {
    const auto [foot, radius] = m_effect ? placeDuring(*m_effect, seat, m_time) : placeOf(m_position, seat);
    const QPointF head = foot - QPointF(0, radius * 1.25);
    if (radius < 1)
        return;
    if (!m_effect && !m_position.isOver() && seat == m_position.toMove())
        fillCircle(painter, head, radius + 5, colours::spark);
    QPainterPath body(head);
    body.lineTo(foot + QPointF(0.8, 0.5) * radius);
    body.quadTo(foot + QPointF(0, 1.05) * radius, foot + QPointF(-0.8, 0.5) * radius);
    body.closeSubpath();
    painter.strokePath(body, roundPen(theme().white, 5));
    painter.fillPath(body, colourOf(m_seated.character(seat)));
    paintToken(painter, head, radius, m_seated, seat);
    if (m_position.owesTurn[seat])
        paintBadge(painter, squareAround(head + QPointF(0.9, -0.7) * radius, 11), Square::Pause);
}

} // namespace madang::race
