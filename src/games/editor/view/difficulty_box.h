#pragma once

#include "games/editor/model/variant_finder.h"
#include "widgets/style/well.h"

namespace Ui {
class DifficultyBox;
}

namespace madang::editor {

/// Asks for a range of moves, or for the most, and offers variants of the drawing that take so many. It searches only
/// while it is shown.
class DifficultyBox : public Well {
    Q_OBJECT

public:
    explicit DifficultyBox(QWidget* parent = nullptr);
    ~DifficultyBox() override;

    /// Sets the range a little above the map's own length.
    void suggestFrom(int moves);
    void showMap(const tilt::Map& map);
    void askForLongest();

signals:
    void chosen(const madang::tilt::Map& map);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void search();
    void showVariants();

    std::unique_ptr<Ui::DifficultyBox> m_ui;
    VariantFinder m_finder;
    tilt::Map m_map;
};

} // namespace madang::editor
