#pragma once

#include "games/editor/model/map_document.h"

#include <QWidget>

namespace Ui {
class MapBox;
}

namespace madang::editor {

/// The title and the size of the map that is being drawn.
class MapBox : public QWidget {
    Q_OBJECT

public:
    explicit MapBox(QWidget* parent = nullptr);
    ~MapBox() override;

    /// What is typed goes to this document.
    void edit(MapDocument& document);
    void showLevel(const tilt::Level& level);
    void focusTitle();
    void retranslate();

signals:
    /// The person is done here, and the keys should go back to the drawing.
    void left();

private:
    std::unique_ptr<Ui::MapBox> m_ui;
};

} // namespace madang::editor
