#pragma once

#include "games/tilt/model/search/generator.h"
#include "games/tilt/model/shelf.h"
#include "games/tilt/model/solution_player.h"
#include "games/tilt/model/solve_recorder.h"
#include "games/tilt/view/map_import.h"
#include "games/tilt/view/tilt_advice.h"
#include "widgets/page/page_entry.h"
#include "widgets/page/turn_page.h"

namespace Ui {
class TiltPanel;
}

namespace madang::tilt {

class LevelBrowser;
class RandomDialog;
class TiltBoard;

/// The Tilt tab: the tray, the levels to choose from, and the help that the solver can give.
class TiltPage : public TurnPage {
    Q_OBJECT

public:
    explicit TiltPage(PageHost& host, QWidget* parent = nullptr);
    ~TiltPage() override;

    void openFile(const FileContent& file) override;

    /// Plays the editor's maps from one that is playable, and keeps the level in progress.
    void tryOut(const QList<Level>& levels, int first, const QString& file) { m_game.beginTrial(levels, first, file); }

protected:
    void retranslate() override;
    void updateControls() override;
    void showView() override;
    void playEvent(int index) override;
    QStringList linesOf(int index) const override;
    std::optional<Notice> advice() const override;
    void showEvent(QShowEvent* event) override;

private:
    void setUpActions();
    void offerDays();
    void tilt(Direction direction);
    void nudge(Direction direction);
    void choose(const Puzzle& puzzle);
    void playBrought(const QList<Level>& levels, const QString& path = {},
                     const std::optional<Encoding>& encoding = {});
    void enterNumbers();
    RandomDialog* askForRandom(const Recipe& recipe);
    void makeAnother();
    void showLevels();
    void playEnding(Outcome outcome);
    void editCopy(const Level& level);
    void updatePack();
    void updateHelp();
    std::optional<Banner::Content> ending() const;

    std::unique_ptr<Ui::TiltPanel> m_ui;
    PageHost& m_host;
    StarBook m_stars;
    Chance m_chance;
    TiltGame m_game;
    Showing m_showing;
    Advisor m_advisor;
    SolveRecorder m_recorder;
    SolutionPlayer m_solution;
    Shelf m_shelf;
    MapImport m_import;
    TiltBoard* m_board;
    LevelBrowser* m_levelBrowser = nullptr; ///< made when it is first wanted
    Recipe m_lastRecipe;
    int m_shownMoves = 0;
    Help m_help;
    bool m_knowsPriceOfHint = false;
};

} // namespace madang::tilt
