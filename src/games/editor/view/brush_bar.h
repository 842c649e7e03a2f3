#pragma once

#include "games/tilt/model/maps/map.h"

#include <QButtonGroup>
#include <QWidget>

namespace madang::editor {

/// A brush that paints one kind of cell, or else Select. Its key is its number, which for a brush is the cell's digit.
struct Tool {
    static constexpr int selectNumber = 6;

    std::optional<tilt::Cell> brush;

    static std::optional<Tool> ofKey(int key);
    int number() const { return brush ? static_cast<int>(*brush) : selectNumber; }
};

/// A button for each tool.
class BrushBar : public QWidget {
    Q_OBJECT

public:
    explicit BrushBar(QWidget* parent = nullptr);

    void choose(Tool tool);
    void retranslate();

signals:
    void chosen(madang::editor::Tool tool);

private:
    QButtonGroup m_buttons;
};

void paintHelpPicture(QPainter& painter, const QRectF& target);

} // namespace madang::editor
