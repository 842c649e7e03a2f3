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

void EditorBoard::setBrush(std::optional<Cell> brush) {
    m_select.release();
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
    if (!m_brush)
        return m_select.aimAt(m_map.placeOf(spot));
    emit strokeBegan(m_map.placeOf(spot), *m_brush);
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
    paintIdleMarks(painter);
    paintSelection(painter);
    paintCursor(painter);
}

void EditorBoard::paintIdleMarks(QPainter& painter) const {
    const QString words = tr("Not needed");
    const TextLook look{15, theme().ink, QFont::Bold};
    const double wide = std::min(94.0, labelWidth(words, look) + 14);
    for (const int cell : m_idle) {
        const QRectF tag(spotRect(cell).center().x() - wide / 2, spotRect(cell).bottom() - 27, wide, 23);
        fillRounded(painter, tag, 11, theme().paper);
        drawLabel(painter, tag.adjusted(4, 0, -4, 0), words, look);
    }
}

void EditorBoard::paintSelection(QPainter& painter) const {
    if (!m_select.area())
        return;
    const QRectF frame = (tilt::cellRect(m_select.area()->topLeft()) | tilt::cellRect(m_select.area()->bottomRight()))
                             .translated(trayCorner());
    fillRounded(painter, frame, 12, faded(theme().star, m_select.isCarrying() ? 0.4 : 0.2));
    outlineRounded(painter, inset(frame, -3.5), 14, theme().white, 7);
    painter.setPen(QPen(tilt::colours::cursor, 4, m_select.isCarrying() ? Qt::SolidLine : Qt::DashLine));
    painter.drawRoundedRect(frame, 12, 12);
}

/// The brush is a small badge on the frame's corner, where no piece ever stands.
void EditorBoard::paintCursor(QPainter& painter) const {
    const int spot = showsCursor() ? cursorSpot() : hoveredSpot();
    if (spot == noSpot || spot >= spotCount() || m_select.isCarrying())
        return;
    if (showsCursor())
        outlineRounded(painter, inset(spotRect(spot), -3), 20, tilt::colours::cursor, 5);
    outlineRounded(painter, inset(spotRect(spot), 1), 16, theme().white, 4);
    if (m_brush) {
        const QRectF badge = squareAround(spotRect(spot).topRight() + QPointF(-4, 4), 17);
        fillRounded(painter, inset(badge, -3), 8, theme().white);
        tilt::paintCell(painter, badge, *m_brush);
    }
}

QPoint EditorBoard::placeUnder(const QMouseEvent& event) const {
    return tilt::placeAt(toCanvas(event.position()) - trayCorner());
}

void EditorBoard::moveCursor(QPoint place) {
    m_cursor = {std::clamp(place.x(), 0, m_map.width() - 1), std::clamp(place.y(), 0, m_map.height() - 1)};
}

void EditorBoard::mousePressEvent(QMouseEvent* event) {
    // A second button during a drag is passed over.
    if (event->buttons() != event->button() ||
        (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    m_button = event->button();
    moveCursor(placeUnder(*event));
    if (m_brush)
        emit strokeBegan(placeUnder(*event), m_button == Qt::RightButton ? Cell::Empty : *m_brush);
    else if (m_button == Qt::LeftButton)
        m_select.press(placeUnder(*event), event->modifiers().testFlag(Qt::ShiftModifier));
}

void EditorBoard::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & m_button))
        return;
    if (m_brush)
        emit strokeContinued(placeUnder(*event));
    else
        m_select.dragTo(placeUnder(*event));
}

void EditorBoard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_button)
        return;
    m_button = Qt::NoButton;
    m_select.release();
    update();
    if (m_brush) {
        emit strokeContinued(placeUnder(*event));
        emit strokeEnded();
    }
}

void EditorBoard::contextMenuEvent(QContextMenuEvent* event) {
    if (m_brush || m_button == Qt::LeftButton)
        return;
    m_select.aimAt(m_cursor);
    emit menuRequested(event->globalPos());
}

void EditorBoard::keyPressEvent(QKeyEvent* event) {
    const QPoint before = m_cursor;
    moveCursor(m_cursor + arrowOf(*event));
    if (!m_brush) {
        const bool handled = m_select.handleKey(*event, before, m_cursor);
        if (!handled)
            BoardWidget::keyPressEvent(event);
    } else if (!arrowOf(*event).isNull()) {
        if (m_keyHeld)
            emit strokeContinued(m_cursor);
    } else if (!paints(*event)) {
        BoardWidget::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        m_keyHeld = true;
        emit strokeBegan(m_cursor, erases(*event) ? Cell::Empty : *m_brush);
    }
}

void EditorBoard::keyReleaseEvent(QKeyEvent* event) {
    if (m_keyHeld && paints(*event) && !event->isAutoRepeat()) {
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
