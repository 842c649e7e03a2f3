#pragma once

#include "games/tilt/model/search/generator.h"
#include "games/tilt/model/solution_player.h"
#include "games/tilt/model/solve_recorder.h"
#include "games/tilt/view/level_browser.h"
#include "games/tilt/view/map_import.h"
#include "widgets/page/page_entry.h"
#include "widgets/page/turn_page.h"

namespace Ui {
class TiltPanel;
}

namespace madang::tilt {

class TiltBoard;

/// The Tilt tab: the tray, the levels to choose from, and the help that the solver can give.
class TiltPage : public TurnPage {
    Q_OBJECT

public:
    explicit TiltPage(PageHost& host, QWidget* parent = nullptr);
    ~TiltPage() override;

    void openFile(const FileContent& file) override;

    /// Plays a map from the editor, and keeps the level in progress. The map must be playable.
    void tryOut(const Level& level);

protected:
    void retranslate() override;
    void updateControls() override;
    void showView() override;
    void playEvent(int index) override;
    QStringList linesOf(int index) const override;
    void showEvent(QShowEvent* event) override;

private:
    void setUpActions();
    void tilt(Direction direction);
    void nudge(Direction direction);
    void choose(const Puzzle& puzzle);
    void playBrought(const QList<Level>& levels, const QString& path = {},
                     const std::optional<Encoding>& encoding = {});
    void enterNumbers();
    void askForRandom();
    void editCopy(const Level& level);
    QString advice() const;
    void updateHelp();
    std::optional<Banner::Content> ending() const;

    std::unique_ptr<Ui::TiltPanel> m_ui;
    PageHost& m_host;
    StarBook m_stars;
    Chance m_chance;
    TiltGame m_game;
    Advisor m_advisor;
    SolveRecorder m_recorder;
    SolutionPlayer m_solution;
    Shelf m_shelf;
    MapImport m_import;
    TiltBoard* m_board;
    std::optional<LevelBrowser> m_browser;
    Recipe m_lastRecipe;
    int m_shownMoves = 0;
    bool m_hinting = false;
};

} // namespace madang::tilt
