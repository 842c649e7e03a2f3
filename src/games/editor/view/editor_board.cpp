#include "games/editor/view/editor_board.h"

#include "games/tilt/view/map_painting.h"
#include "games/tilt/view/tilt_colours.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <QKeyEvent>

namespace madang::editor {

using tilt::Cell;

namespace {

bool erases(const QKeyEvent& event) {
    return event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
}

bool paints(const QKeyEvent& event) {
    return isEnterOrSpace(event) || erases(event);
}

} // namespace

void EditorBoard::showMap(const tilt::Map& map) {
    if (m_map == map)
        return;
    m_map = map;
    moveCursor(m_cursor);
    repaintBackdrop();
}

void EditorBoard::showIdle(const QList<int>& cells) {
    m_idle = cells;
    update();
}

void EditorBoard::showTilt(const std::optional<tilt::Tilt>& tilt, double time) {
    m_tilt = tilt;
    m_time = time;
    update();
}

void EditorBoard::setBrush(Cell brush) {
    m_brush = brush;
    update();
}

QSizeF EditorBoard::canvasSize() const {
    return tilt::traySize(m_map.size().expandedTo({4, 4})) * 1.03;
}

QPointF EditorBoard::trayCorner() const {
    const QSizeF spare = (canvasSize() - tilt::traySize(m_map.size())) / 2;
    return {spare.width(), spare.height()};
}

QRectF EditorBoard::spotRect(int spot) const {
    return tilt::cellRect(m_map.placeOf(spot)).translated(trayCorner());
}

QString EditorBoard::spotName(int spot) const {
    const QString cell = tilt::describeCell(m_map, spot);
    return m_idle.contains(spot) ? tr("%1. Removing it would not change the shortest solution.").arg(cell) : cell;
}

void EditorBoard::press(int spot) {
    emit strokeBegan(m_map.placeOf(spot), m_brush);
    emit strokeEnded();
}

void EditorBoard::paintBackdrop(QPainter& painter) const {
    painter.translate(trayCorner());
    tilt::paintTray(painter, m_map);
}

void EditorBoard::paintScene(QPainter& painter) const {
    painter.translate(trayCorner());
    if (m_tilt)
        return tilt::paintSlides(painter, *m_tilt, m_time);
    tilt::paintPieces(painter, m_map);
    painter.translate(-trayCorner());
    for (const int cell : m_idle) {
        const QRectF badge = squareAround(spotRect(cell).topRight() + QPointF(-21, 21), 17);
        fillCircle(painter, badge.center(), 17, theme().paper);
        drawLabel(painter, badge, "zz", {19, theme().ink, QFont::Bold});
    }

    const int spot = showsCursor() ? cursorSpot() : hoveredSpot();
    if (spot == noSpot || spot >= spotCount())
        return;
    if (m_map.at(spot) == Cell::Empty) {
        const PainterScope scope(painter);
        painter.setOpacity(0.4);
        tilt::paintCell(painter, spotRect(spot), m_brush);
    }
    if (showsCursor())
        outlineRounded(painter, inset(spotRect(spot), -3), 20, tilt::colours::cursor, 5);
    outlineRounded(painter, inset(spotRect(spot), 1), 16, theme().white, 4);
}

QPoint EditorBoard::placeUnder(const QMouseEvent& event) const {
    return tilt::placeAt(toCanvas(event.position()) - trayCorner());
}

void EditorBoard::moveCursor(QPoint place) {
    m_cursor = {std::clamp(place.x(), 0, m_map.width() - 1), std::clamp(place.y(), 0, m_map.height() - 1)};
}

void EditorBoard::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)
        return;
    moveCursor(placeUnder(*event));
    emit strokeBegan(placeUnder(*event), event->button() == Qt::RightButton ? Cell::Empty : m_brush);
}

void EditorBoard::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        emit strokeContinued(placeUnder(*event));
}

void EditorBoard::mouseReleaseEvent(QMouseEvent* event) {
    emit strokeContinued(placeUnder(*event));
    emit strokeEnded();
}

void EditorBoard::keyPressEvent(QKeyEvent* event) {
    if (const QPoint step = arrowOf(*event); !step.isNull()) {
        moveCursor(m_cursor + step);
        if (m_keyHeld)
            emit strokeContinued(m_cursor);
    } else if (!paints(*event)) {
        BoardWidget::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        m_keyHeld = true;
        emit strokeBegan(m_cursor, erases(*event) ? Cell::Empty : m_brush);
    }
}

void EditorBoard::keyReleaseEvent(QKeyEvent* event) {
    if (paints(*event) && !event->isAutoRepeat()) {
        m_keyHeld = false;
        emit strokeEnded();
    }
}

void EditorBoard::focusOutEvent(QFocusEvent* event) {
    m_keyHeld = false;
    emit strokeEnded();
    BoardWidget::focusOutEvent(event);
}

} // namespace madang::editor
