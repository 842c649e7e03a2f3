#include "games/race/view/race_board.h"

#include "games/race/view/race_words.h"
#include "games/race/view/track_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <cmath>
#include <numbers>

namespace madang::race {
namespace {

using Kind = Link::Kind;

constexpr double headroom = 8;
constexpr double legendHeight = 38;
constexpr double fullRadius = 21;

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

Place placeDuring(const Link& link, int seat, double time) {
    const int from = link.before.squares[seat];
    const int to = link.after.squares[seat];
    const Place start = placeOf(link.before, seat);
    const Place end = placeOf(link.after, seat);
    const auto between = [](Place one, Place other, double share, double hop) {
        return Place{along(one.centre, other.centre, share) - QPointF(0, hop * arc(share)),
                     one.radius + (other.radius - one.radius) * share};
    };
    if (from == to)
        return between(start, end, time, 0);
    if (link.kind == Kind::Walk) {
        const int hop = std::min(static_cast<int>(time * (to - from)), to - from - 1);
        const auto stop = [&](int square) {
            return square == from ? start
                   : square == to ? end
                                  : Place{squareRect(square).center() + QPointF(0, headroom)};
        };
        return between(stop(from + hop), stop(from + hop + 1), time * (to - from) - hop, 16);
    }
    Place place = between(start, end, phase(time, 0.3, 1, QEasingCurve::InOutQuad), link.kind == Kind::Tunnel ? 0 : 34);
    if (link.kind == Kind::Tunnel)
        place.radius *= 1 - 0.65 * arc(time);
    return place;
}

/// The entries differ in width, so it is the gaps between them that are made equal.
void paintLegend(QPainter& painter, const QRectF& row) {
    const TextLook look{18, theme().text, QFont::Normal, Qt::AlignLeft};
    const double indent = row.height() + 7;
    const auto widthOf = [&](Square kind) {
        return std::min(indent + labelWidth(effectOf(kind), look), row.width() / specialSquares.size());
    };
    double spare = row.width();
    for (const Square kind : specialSquares)
        spare -= widthOf(kind);
    double left = row.left();
    for (const Square kind : specialSquares) {
        paintBadge(painter, {left, row.top(), row.height(), row.height()}, kind);
        drawLabel(painter, {left + indent, row.top(), widthOf(kind) - indent, row.height()}, effectOf(kind), look);
        left += widthOf(kind) + spare / (specialSquares.size() - 1);
    }
}

} // namespace

void RaceBoard::showPosition(const Cast& cast, const Position& position) {
    m_cast = cast;
    m_position = position;
    m_link.reset();
    update();
}

void RaceBoard::showLink(const Link& link, double time) {
    m_link = link;
    m_time = time;
    update();
}

int RaceBoard::durationOf(const Link& link) {
    if (link.kind == Kind::Walk)
        return 150 * (link.after.squares[link.seat] - link.before.squares[link.seat]);
    return link.before.squares == link.after.squares ? 380 : 720;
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
    for (int seat = 0; seat < m_cast.size(); ++seat) {
        if (m_position.squares[seat] == spot)
            lines << (m_position.owesTurn[seat] ? tr("%1 (misses a turn)").arg(m_cast.name(seat)) : m_cast.name(seat));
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
    if (m_link)
        paintEffect(painter);
    const int inFront = m_link ? m_link->seat : m_position.toMove();
    for (int later = 1; later <= m_cast.size(); ++later)
        paintToken(painter, (inFront + later) % m_cast.size());
}

void RaceBoard::paintPreview(QPainter& painter) const {
    const PainterScope scope(painter);
    for (int seat = 0; seat < m_cast.size(); ++seat) {
        if (m_preview->squares[seat] == m_position.squares[seat])
            continue;
        const QLineF way(placeOf(m_position, seat).centre, spotRect(m_preview->squares[seat]).center());
        // Bowed, so that the two ways of a swap do not lie on one another.
        const QPointF bend = way.center() + QPointF(way.dy(), -way.dx()) * (40 / way.length());
        QPainterPath path(way.p1());
        path.quadTo(bend, way.p2());
        painter.strokePath(path, roundPen(faded(theme().white, 0.8), 8));
        painter.strokePath(path, QPen(Cast::colour(seat), 4, Qt::DotLine, Qt::RoundCap));
    }
    for (int seat = 0; seat < m_cast.size(); ++seat) {
        const QRectF goal = spotRect(m_preview->squares[seat]);
        if (m_preview->squares[seat] == m_position.squares[seat])
            continue;
        outlineRounded(painter, inset(goal, -4), 13, Cast::colour(seat), 4);
        m_cast.paintToken(painter, goal.topRight() + QPointF(-8, 3), 13, seat);
    }
}

void RaceBoard::paintEffect(QPainter& painter) const {
    const PainterScope scope(painter);
    const Kind kind = m_link->kind;
    const QPointF at = placeOf(m_link->before, kind == Kind::Bomb ? m_link->value : m_link->seat).centre;
    const double spread = phase(m_time, 0, 0.7, QEasingCurve::OutCubic);
    painter.setOpacity(1 - phase(m_time, 0.3, 0.8));
    if (kind == Kind::Mine || kind == Kind::Bomb || kind == Kind::SentBack) {
        const double size = (kind == Kind::SentBack ? 42 : 64) * spread;
        painter.translate(at);
        fillStar(painter, {}, size, theme().race.blast);
        painter.rotate(36);
        fillStar(painter, {}, size * 0.85, theme().bingo.mark);
    } else if (kind != Kind::Walk) {
        outlineCircle(painter, at, fullRadius + 26 * spread, Cast::colour(m_link->seat), 5);
    }
}

void RaceBoard::paintToken(QPainter& painter, int seat) const {
    const Place place = m_link ? placeDuring(*m_link, seat, m_time) : placeOf(m_position, seat);
    if (!m_link && !m_position.isOver() && seat == m_position.toMove())
        fillCircle(painter, place.centre, place.radius + 4, theme().text);
    m_cast.paintToken(painter, place.centre, place.radius, seat);
    if (m_position.owesTurn[seat])
        paintBadge(painter, squareAround(place.centre + QPointF(0.8, -0.8) * place.radius, 10), Square::Pause);
}

} // namespace madang::race
