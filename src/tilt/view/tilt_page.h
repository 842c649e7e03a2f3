#pragma once

#include "tilt/model/shelf.h"
#include "tilt/model/tilt_game.h"
#include "tilt/view/map_import.h"
#include "widgets/game_page.h"

namespace Ui {
class TiltPanel;
}

namespace madang::tilt {

class TiltBoard;

class TiltPage : public GamePage {
    Q_OBJECT

public:
    explicit TiltPage(const QString& myMapsFolder, QWidget* parent = nullptr);
    ~TiltPage() override;

    void openFile(const QString& path) override;

    /// Plays a map from the editor, and keeps the level in progress. The map must be playable.
    void tryOut(const Level& level);

signals:
    void editRequested(const madang::tilt::Level& level);
    void backToEditorRequested();

protected:
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    void showEvent(QShowEvent* event) override;

private:
    void setUpActions();
    void tilt(Direction direction);
    void animate(const Tilt& made);
    void nudge(Direction direction);
    void choose(const Puzzle& puzzle);
    void playBrought(const QList<Level>& levels, const QString& path);
    void enterNumbers();
    void showShelf();
    std::optional<Banner::Content> ending() const;

    std::unique_ptr<Ui::TiltPanel> m_ui;
    TiltGame m_game;
    Shelf m_shelf;
    MapImport m_import;
    TiltBoard* m_board;
    Pack m_browsed = Pack::Classic;
    std::optional<Puzzle> m_shownPuzzle;
    int m_shownMoves = 0;
};

} // namespace madang::tilt
