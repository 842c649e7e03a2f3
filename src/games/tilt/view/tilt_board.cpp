#include "games/tilt/view/tilt_board.h"

#include "games/tilt/view/map_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <QKeyEvent>

#include <cmath>
#include <numbers>

namespace madang::tilt {
namespace {

constexpr int arrowCount = static_cast<int>(allDirections.size());
constexpr double dragDistance = 24;

} // namespace

TiltBoard::TiltBoard(QWidget* parent) : BoardWidget(parent), m_position{Map()} {}

void TiltBoard::showPosition(const Position& position) {
    if (position.map.withoutPieces() != m_position.map.withoutPieces())
        repaintBackdrop();
    m_position = position;
    m_tilt.reset();
    update();
}

void TiltBoard::showTilt(const Tilt& tilt, double time) {
    m_tilt = tilt;
    m_time = time;
    update();
}

void TiltBoard::showHint(std::optional<Direction> direction) {
    m_hint = direction;
    update();
}

void TiltBoard::showNudge(Direction direction, double time) {
    showTilt({direction, {}, m_position}, time);
}

double TiltBoard::margin() const {
    return 14.0 * std::max({m_position.map.width(), m_position.map.height(), 5});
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
    painter.translate(trayRect().topLeft());
    paintTray(painter, m_position.map);
}

void TiltBoard::paintArrow(QPainter& painter, Direction direction) const {
    const int spot = static_cast<int>(direction);
    const bool tilting = m_tilt && m_tilt->direction == direction;
    const bool lit = tilting || (hoveredSpot() == spot && canPress(spot));
    const QColor colour = lit              ? theme().accent
                          : canPress(spot) ? mixed(theme().quiet, theme().page, 0.2)
                                           : theme().line;
    const QPointF step = stepOf(direction);
    const QPointF centre =
        spotRect(spot).center() + step * (tilting ? std::sin(m_time * std::numbers::pi) * margin() * 0.1 : 0);
    const bool hinted = m_hint == direction;
    if (lit || hinted)
        fillCircle(painter, centre, margin() * 0.42, faded(theme().accent, hinted ? 1 : 0.14));
    drawChevron(painter, centre, step, margin() * 0.24, roundPen(hinted ? theme().onAccent : colour, margin() * 0.085));
}

void TiltBoard::paintScene(QPainter& painter) const {
    for (const Direction direction : allDirections)
        paintArrow(painter, direction);
    if (showsCursor())
        outlineRounded(painter, inset(trayRect(), -7), 37, faded(theme().accent, 0.6), 3);

    painter.translate(trayRect().topLeft());
    if (!m_tilt || m_tilt->slides.isEmpty()) {
        if (m_tilt)
            painter.translate(QPointF(stepOf(m_tilt->direction)) * 8 * std::sin(m_time * std::numbers::pi));
        paintPieces(painter, m_position.map);
        return;
    }
    paintSlides(painter, *m_tilt, m_time);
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
    const QPointF drag = event->position() - *m_dragStart;
    if (std::max(std::abs(drag.x()), std::abs(drag.y())) < dragDistance)
        return;
    m_dragStart.reset(); // one tilt for each drag
    requestStep(std::abs(drag.x()) > std::abs(drag.y()) ? QPoint(drag.x() > 0 ? 1 : -1, 0)
                                                        : QPoint(0, drag.y() > 0 ? 1 : -1));
}

} // namespace madang::tilt
