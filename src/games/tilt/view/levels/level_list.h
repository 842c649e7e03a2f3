#pragma once

#include "games/tilt/model/star_book.h"

#include <QListView>

namespace madang::tilt {

class LevelListModel;

/// Thumbnails of maps to choose from. It asks for each only when it is painted, so ten thousand cost nothing.
class LevelList : public QListView {
    Q_OBJECT

public:
    /// Cards that wrap, the chosen level between its two neighbours, three to choose from, or one column that scrolls.
    enum class Shape { Grid, Trio, Choices, Strip };

    struct Item {
        std::optional<Map> map; ///< without one it is a "+" tile
        QString label;          ///< a number or a title
        QString note = {};
        bool noteIsFault = false;
        std::optional<Solve> solve = {};
        QList<int> markedCells = {};
    };

    explicit LevelList(QWidget* parent = nullptr);

    void setShape(Shape shape);

    /// `itemAt` is called for rows below `count`, until the next call of this.
    void setItems(int count, std::function<Item(int)> itemAt);

    /// Frames a row, and brings it into view.
    void setChosen(std::optional<int> row);

    /// Shown while there are no items.
    void setEmptyText(const QString& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void chosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showChosen();

    LevelListModel* m_model;
    QString m_emptyText;
};

} // namespace madang::tilt
