#pragma once

#include "games/editor/model/map_document.h"
#include "games/tilt/model/length_book.h"
#include "games/tilt/view/levels/level_list.h"

namespace madang::editor {

/// The maps of the pack in a row, with a "+" tile after them. A map is dragged to another place.
class MapStrip : public tilt::LevelList {
    Q_OBJECT

public:
    MapStrip(const MapDocument& document, QWidget* parent);

    void showPack();

signals:
    void mapChosen(int index);
    void addRequested();
    void moveRequested(int from, int to);
    void menuRequested(QPoint onScreen);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int mapCount() const { return static_cast<int>(m_document.levels().size()); }

    const MapDocument& m_document;
    tilt::LengthBook m_lengths;
    std::optional<int> m_held;
    std::optional<int> m_target; ///< where the held map would go
};

} // namespace madang::editor
