#pragma once

#include "games/tilt/model/length_book.h"
#include "games/tilt/model/shelf.h"
#include "games/tilt/model/star_book.h"

#include <QWidget>

namespace Ui {
class LevelBrowser;
}

namespace madang::tilt {

/// "All levels": the packs with their progress, and the levels of one of them. Nothing is locked.
class LevelBrowser : public QWidget {
    Q_OBJECT

public:
    LevelBrowser(const Shelf& shelf, const StarBook& stars, QWidget* parent);
    ~LevelBrowser() override;

    /// Turns to the pack of the puzzle in play.
    void turnTo(const Puzzle& playing);

signals:
    void chosen(const madang::tilt::Puzzle& puzzle);
    void randomWanted();
    void left();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showPacks();
    void showPack(const LevelPack& pack);
    void showLevels();
    std::optional<int> rowToContinue() const;

    std::unique_ptr<Ui::LevelBrowser> m_ui;
    const Shelf& m_shelf;
    const StarBook& m_stars;
    LengthBook m_lengths;
    Puzzle m_playing{{Map()}};
    LevelPack m_shown;
};

} // namespace madang::tilt
