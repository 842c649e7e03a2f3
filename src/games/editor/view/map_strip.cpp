#include "games/editor/view/map_strip.h"

#include "games/editor/words/editor_words.h"
#include "games/tilt/words/tilt_words.h"
#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>

namespace madang::editor {

MapStrip::MapStrip(const MapDocument& document, QWidget* parent) : LevelList(parent), m_document(document) {
    setObjectName("strip");
    setShape(Shape::Strip);
    connect(&m_lengths, &tilt::LengthBook::learned, this, [this] { viewport()->update(); });
    connect(this, &LevelList::chosen, this, [this](int row) {
        if (row < mapCount())
            emit mapChosen(row);
        else
            emit addRequested();
    });
}

void MapStrip::showPack() {
    setAccessibleName(tr("Maps in this file"));
    setItems(mapCount() + 1, [this](int row) {
        if (row >= mapCount())
            return Item{std::nullopt, tr("Add a map")};
        const tilt::Map& map = m_document.levels()[row].map;
        const tilt::Remark remark = tilt::remarkOn(map, m_lengths);
        return Item{map, nameOfMap(m_document, row), remark.text, remark.isFault};
    });
    setChosen(m_document.currentIndex());
    if (m_document.currentIndex() + 1 == mapCount())
        scrollTo(model()->index(mapCount(), 0));
}

void MapStrip::mousePressEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    if (event->button() != Qt::LeftButton)
        return;
    if (row == mapCount()) {
        emit addRequested();
        return;
    }
    m_held = row >= 0 ? std::optional(row) : std::nullopt;
    LevelList::mousePressEvent(event);
}

void MapStrip::mouseMoveEvent(QMouseEvent* event) {
    if (m_held && event->buttons().testFlag(Qt::LeftButton)) {
        const int row = std::clamp((event->pos().y() + verticalOffset()) / gridSize().height(), 0, mapCount() - 1);
        m_target = row == m_held ? std::nullopt : std::optional(row);
        viewport()->setCursor(Qt::ClosedHandCursor);
        viewport()->update();
    }
    LevelList::mouseMoveEvent(event); // which scrolls at the ends
}

void MapStrip::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<int> from = std::exchange(m_held, std::nullopt);
    const std::optional<int> to = std::exchange(m_target, std::nullopt);
    viewport()->unsetCursor();
    if (!from)
        return;
    LevelList::mouseReleaseEvent(event);
    if (from && to && std::max(*from, *to) < mapCount())
        emit moveRequested(*from, *to);
}

void MapStrip::contextMenuEvent(QContextMenuEvent* event) {
    const int row = (event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex()).row();
    if (row >= 0 && row < mapCount())
        emit mapChosen(row);
    emit menuRequested(event->globalPos());
}

void MapStrip::paintEvent(QPaintEvent* event) {
    LevelList::paintEvent(event);
    if (!m_held || !m_target)
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF tile = visualRect(model()->index(*m_target, 0));
    const double y = std::max<double>(scaled(3), m_target > m_held ? tile.bottom() : tile.top());
    painter.setPen(roundPen(theme().accent, scaled(6)));
    painter.drawLine(QLineF(tile.left() + scaled(8), y, tile.right() - scaled(8), y));
}

} // namespace madang::editor
