#include "games/tilt/view/tilt_board.h"

#include "games/tilt/view/map_painting.h"
#include "games/tilt/view/tilt_colours.h"
#include "widgets/board/painting.h"
#include "widgets/style/motion.h"
#include "widgets/style/theme.h"

#include <QKeyEvent>

#include <cmath>

namespace madang::tilt {
namespace {

constexpr int arrowCount = static_cast<int>(allDirections.size());

/// In canvas units: a drag tilts when it gets this far, or when it is let go after a third of that.
constexpr double fullDrag = 60;
constexpr int levellingMs = 180;

/// How much smaller the lower side of a leaning tray looks.
constexpr double foreshortening = 0.04;

} // namespace

TiltBoard::TiltBoard(QWidget* parent) : BoardWidget(parent), m_position{Map()} {
    m_levelling.setEndValue(QPointF());
    connect(&m_levelling, &QVariantAnimation::valueChanged, this, [this](const QVariant& now) {
        m_dragLean = now.toPointF();
        update();
    });
}

void TiltBoard::showPosition(const Position& position) {
    if (position.map.withoutPieces() != m_position.map.withoutPieces()) {
        m_tray = {};
        repaintBackdrop();
    }
    m_position = position;
    m_tilt.reset();
    m_solve.reset();
    update();
}

void TiltBoard::showTilt(const Tilt& tilt, double time) {
    m_tilt = tilt;
    m_time = time;
    update();
}

void TiltBoard::showStars(const std::optional<Solve>& solve, double landed) {
    m_solve = solve;
    m_starsLanded = landed;
    update();
}

QPointF TiltBoard::lean() const {
    const double depth =
        m_tilt ? phase(m_time, 0, 0.25, QEasingCurve::OutQuad) - phase(m_time, 0.65, 1, QEasingCurve::InOutQuad) : 0;
    return along(m_dragLean, m_tilt ? stepOf(m_tilt->direction) : QPoint(), depth);
}

/// From the tray's own units to the canvas.
QTransform TiltBoard::leaning() const {
    const QRectF tray = trayRect();
    const QPointF towards = lean();
    const QPointF centre = tray.center() + towards * margin() * 0.2;
    const QTransform perspective(1, 0, towards.x() * 2 * foreshortening / tray.width(), 0, 1,
                                 towards.y() * 2 * foreshortening / tray.height(), 0, 0, 1);
    return QTransform::fromTranslate(-tray.width() / 2, -tray.height() / 2) * perspective *
           QTransform::fromTranslate(centre.x(), centre.y());
}

void TiltBoard::showHint(std::optional<Direction> direction) {
    m_hint = direction;
    update();
}

void TiltBoard::showNudge(Direction direction, double time) {
    showTilt({direction, {}, m_position}, time);
}

double TiltBoard::margin() const {
    return 14.5 * std::max({m_position.map.width(), m_position.map.height(), 5});
}

QSizeF TiltBoard::canvasSize() const {
    // A tiny map stays small enough to take in at a glance.
    return traySize(m_position.map.size().expandedTo({4, 4})) + QSizeF(2, 2) * margin();
}

QRectF TiltBoard::trayRect() const {
    QRectF tray({}, traySize(m_position.map.size()));
    tray.moveCenter(QRectF({}, canvasSize()).center());
    return tray;
}

int TiltBoard::spotCount() const {
    return arrowCount + m_position.map.cellCount();
}

QRectF TiltBoard::spotRect(int spot) const {
    const QRectF tray = trayRect();
    if (spot >= arrowCount)
        return cellRect(m_position.map.placeOf(spot - arrowCount)).translated(tray.topLeft());
    const QPoint step = stepOf(allDirections.at(spot));
    QRectF arrow(0, 0, step.x() == 0 ? tray.width() : margin(), step.y() == 0 ? tray.height() : margin());
    arrow.moveCenter(tray.center() +
                     QPointF(step.x() * (tray.width() + margin()), step.y() * (tray.height() + margin())) / 2);
    return arrow;
}

QString TiltBoard::spotName(int spot) const {
    if (spot >= arrowCount)
        return describeCell(m_position.map, spot - arrowCount);
    return std::array{tr("Tilt up"), tr("Tilt down"), tr("Tilt left"), tr("Tilt right")}.at(spot);
}

bool TiltBoard::canPress(int spot) const {
    return spot < arrowCount && m_position.outcome == Outcome::Playing;
}

void TiltBoard::press(int spot) {
    emit tiltRequested(allDirections.at(spot));
}

void TiltBoard::paintBackdrop(QPainter& painter) const {
    fillShadow(painter, inset(trayRect(), 8).translated(0, 4), 30, 16);
}

void TiltBoard::paintArrow(QPainter& painter, Direction direction) const {
    const int spot = static_cast<int>(direction);
    const bool hinted = m_hint == direction && !m_tilt;
    const bool lit = hinted || (m_tilt && m_tilt->direction == direction);
    const QPointF step = stepOf(direction);
    const QPointF centre = spotRect(spot).center() + step * margin() * 0.08;
    const double radius = margin() * (hinted ? 0.42 : 0.36);
    if (hinted)
        fillCircle(painter, centre, radius * 1.28, faded(theme().star, 0.75));
    fillCircle(painter, centre + QPointF(0, radius * 0.07), radius, theme().shadow);
    fillCircle(painter, centre, radius,
               lit ? theme().accent : mixed(theme().panel, theme().accent, hoveredSpot() == spot ? 0.2 : 0.03));
    drawChevron(painter, centre, step, radius * 0.42, roundPen(lit ? theme().onAccent : theme().quiet, radius * 0.19));
}

double TiltBoard::pixelsPerUnit() const {
    return devicePixelRatio() / (toCanvas({1, 0}).x() - toCanvas({0, 0}).x());
}

void TiltBoard::paintEvent(QPaintEvent* event) {
    const double scale = pixelsPerUnit();
    if (const QSize pixels = (trayRect().size() * scale).toSize(); m_tray.size() != pixels) {
        m_tray = QPixmap(pixels);
        m_tray.fill(Qt::transparent);
        QPainter fresh(&m_tray);
        fresh.setRenderHint(QPainter::Antialiasing);
        fresh.scale(scale, scale);
        paintTray(fresh, m_position.map);
    }
    BoardWidget::paintEvent(event);
}

void TiltBoard::paintLeaningTray(QPainter& painter) const {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !lean().isNull());
    painter.setTransform(leaning(), true);
    painter.drawPixmap(QRectF({}, m_tray.size() / pixelsPerUnit()), m_tray, m_tray.rect());
}

void TiltBoard::paintLandingStars(QPainter& painter) const {
    const double radius = margin() * 0.72;
    for (int star = 0; star < 3; ++star) {
        const QPointF centre(trayRect().center().x() + (star - 1) * radius * 2.1,
                             trayRect().top() - radius * (star == 1 ? 0.42 : 0.22));
        const double landed = star < m_solve->stars() ? phase(m_starsLanded, star, star + 1, QEasingCurve::OutBack) : 0;
        fillStar(painter, centre, radius * 0.7, mixed(colours::trayEdge, theme().panel, 0.6));
        painter.setOpacity(std::min(1.0, 2 * landed));
        fillStar(painter, centre, radius * (2.2 - 1.2 * landed), theme().white);
        fillStar(painter, centre, radius * (2.2 - 1.2 * landed) * 0.86, theme().star);
        if (m_solve->hinted)
            fillStar(painter, centre, radius * 0.5, theme().white);
        painter.setOpacity(1);
    }
}

void TiltBoard::paintScene(QPainter& painter) const {
    if (showsCursor() && lean().isNull())
        outlineRounded(painter, inset(trayRect(), -6), 38, faded(theme().accent, 0.45), 2.5);
    paintLeaningTray(painter);
    if (m_tilt && !m_tilt->slides.isEmpty())
        paintSlides(painter, *m_tilt, m_time, leaning());
    else
        paintPieces(painter, m_position.map, leaning());

    const Map& map = m_position.map;
    for (int cell = 0; cell < map.cellCount(); ++cell) {
        if (map.at(cell) == Cell::Hole && m_position.outcome != Outcome::Playing && m_position.outcome != Outcome::Won)
            paintLostGreen(painter, leaning().map(cellRect(map.placeOf(cell)).center()));
    }
    for (const Direction direction : allDirections) {
        if (m_position.outcome == Outcome::Playing)
            paintArrow(painter, direction);
    }
    if (m_solve)
        paintLandingStars(painter);
}

void TiltBoard::requestStep(QPoint step) {
    emit tiltRequested(*std::ranges::find(allDirections, step, stepOf));
}

void TiltBoard::keyPressEvent(QKeyEvent* event) {
    if (const QPoint step = arrowOf(*event); !step.isNull())
        requestStep(step);
    else
        BoardWidget::keyPressEvent(event);
}

void TiltBoard::mousePressEvent(QMouseEvent* event) {
    const bool onArrow = spotAt(event->position()) != noSpot && spotAt(event->position()) < arrowCount;
    m_dragStart = event->button() == Qt::LeftButton && !onArrow ? std::optional(event->position()) : std::nullopt;
    BoardWidget::mousePressEvent(event);
}

void TiltBoard::mouseMoveEvent(QMouseEvent* event) {
    if (!m_dragStart || !event->buttons().testFlag(Qt::LeftButton))
        return;
    m_levelling.stop();
    m_dragLean = (toCanvas(event->position()) - toCanvas(*m_dragStart)) / fullDrag;
    if (const double length = std::hypot(m_dragLean.x(), m_dragLean.y()); length >= 1) {
        m_dragLean /= length;
        endDrag(true);
    }
    update();
}

void TiltBoard::mouseReleaseEvent(QMouseEvent*) {
    if (m_dragStart)
        endDrag(3 * std::hypot(m_dragLean.x(), m_dragLean.y()) >= 1 &&
                m_levelling.state() == QAbstractAnimation::Stopped);
}

void TiltBoard::endDrag(bool tilts) {
    const QPointF drag = m_dragLean;
    m_dragStart.reset(); // one tilt for each drag
    m_levelling.stop();
    m_levelling.setStartValue(drag);
    m_levelling.setDuration(motionTime(levellingMs));
    m_levelling.start();
    if (tilts)
        requestStep(std::abs(drag.x()) > std::abs(drag.y()) ? QPoint(drag.x() > 0 ? 1 : -1, 0)
                                                            : QPoint(0, drag.y() > 0 ? 1 : -1));
}

void TiltBoard::hideEvent(QHideEvent*) {
    m_tray = {};
}

} // namespace madang::tilt
