#pragma once

#include "games/editor/view/select_tool.h"
#include "games/tilt/model/rules.h"
#include "widgets/board/board_widget.h"

namespace madang::editor {

/// The drawing surface. It turns the mouse and the keys into strokes or hands them to Select, and its spots are the
/// cells.
class EditorBoard : public BoardWidget {
    Q_OBJECT

public:
    EditorBoard(SelectTool& select, QWidget* parent) : BoardWidget(parent), m_select(select) {}

    void showMap(const tilt::Map& map);
    void resetCursor() { m_cursor = {}; }
    void showIdle(const QList<int>& cells);

    /// One frame of a solution's tilt, in place of the drawing's pieces. Nothing brings those back.
    void showTilt(const std::optional<tilt::Tilt>& tilt, double time = 1);

    /// Without a brush, the tool is Select.
    void setBrush(std::optional<tilt::Cell> brush);
    bool isSelecting() const { return !m_brush; }

    int spotCount() const override { return m_map.cellCount(); }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int) const override { return true; }
    void press(int spot) override;
    int cursorSpot() const override { return m_map.indexOf(m_cursor); }

signals:
    void strokeBegan(QPoint place, madang::tilt::Cell brush);
    void strokeContinued(QPoint place);
    void strokeEnded();
    void menuRequested(QPoint onScreen);

protected:
    QSizeF canvasSize() const override;
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    QString spotToolTip(int spot) const override { return m_idle.contains(spot) ? spotName(spot) : QString(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QPointF trayCorner() const;
    QPoint placeUnder(const QMouseEvent& event) const;
    void moveCursor(QPoint place);
    void paintIdleMarks(QPainter& painter) const;
    void paintSelection(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;

    SelectTool& m_select;
    tilt::Map m_map;
    std::optional<tilt::Cell> m_brush = tilt::Cell::Wall;
    Qt::MouseButton m_button = Qt::NoButton; ///< that began the drag
    QList<int> m_idle;
    std::optional<tilt::Tilt> m_tilt;
    double m_time = 1;
    QPoint m_cursor;
    bool m_keyHeld = false; ///< a painting key is down, so the arrows drag
};

} // namespace madang::editor
