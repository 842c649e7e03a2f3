#pragma once

#include "games/tilt/model/maps/map.h"

#include <QButtonGroup>
#include <QWidget>

namespace madang::editor {

/// A button for each kind of cell. Its key is the cell's digit.
class BrushBar : public QWidget {
    Q_OBJECT

public:
    explicit BrushBar(QWidget* parent = nullptr);

    void choose(tilt::Cell brush);
    void retranslate();

signals:
    void chosen(madang::tilt::Cell brush);

private:
    QButtonGroup m_buttons;
};

void paintHelpPicture(QPainter& painter, const QRectF& target);

} // namespace madang::editor
