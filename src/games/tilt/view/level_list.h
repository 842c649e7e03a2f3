#pragma once

#include "core/phrase.h"
#include "games/tilt/model/maps/map.h"
#include "games/tilt/model/star_book.h"

#include <QListView>

namespace madang::tilt {

class LevelListModel;

/// Thumbnails of maps to choose from. It asks for each only when it is painted, so ten thousand cost nothing.
class LevelList : public QListView {
    Q_OBJECT

public:
    struct Item {
        Map map;
        QString name;
        bool captionIsStars = false;
        std::optional<Solve> solve = {};
    };

    explicit LevelList(QWidget* parent = nullptr);

    /// `itemAt` is called for rows below `count`, until the next call of this.
    void setItems(int count, std::function<Item(int)> itemAt);

    /// Frames a row and brings it into view. -1 for none.
    void setChosen(int row);

    /// Shown while there are no items.
    void setEmptyText(const QString& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void chosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    LevelListModel* m_model;
    QString m_emptyText;
};

} // namespace madang::tilt
