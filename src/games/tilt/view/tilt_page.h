#pragma once

#include "games/tilt/model/advisor.h"
#include "games/tilt/model/search/generator.h"
#include "games/tilt/view/level_browser.h"
#include "games/tilt/view/map_import.h"
#include "widgets/page/game_page.h"

namespace Ui {
class TiltPanel;
}

namespace madang::tilt {

class TiltBoard;

class TiltPage : public GamePage {
    Q_OBJECT

public:
    TiltPage(const QString& myMapsFolder, Records& records, const Chance& chance, QWidget* parent = nullptr);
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
    bool isComputersTurn() override;
    void moveComputer() override;
    void showEvent(QShowEvent* event) override;

private:
    void setUpActions();
    void tilt(Direction direction);
    void animate(const Tilt& made);
    void nudge(Direction direction);
    void choose(const Puzzle& puzzle);
    void playBrought(const QList<Level>& levels, const QString& path);
    void enterNumbers();
    void askForRandom();
    void askForHelp();
    std::optional<Direction> bestTilt() const;
    std::optional<Solve> shownSolve() const;
    void recordSolve();
    QString advice() const;
    void updateHelp();
    std::optional<Banner::Content> ending() const;

    std::unique_ptr<Ui::TiltPanel> m_ui;
    Records& m_records;
    Chance m_chance;
    TiltGame m_game;
    Advisor m_advisor;
    Shelf m_shelf;
    MapImport m_import;
    TiltBoard* m_board;
    std::optional<LevelBrowser> m_browser;
    Recipe m_lastRecipe;
    int m_shownMoves = 0;
    bool m_hinting = false;
    bool m_solveToRecord = false; ///< until its shortest length is known
};

} // namespace madang::tilt
