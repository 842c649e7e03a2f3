#pragma once

#include "games/bridge/view/play/bidding_table.h"
#include "games/bridge/view/play/felt.h"
#include "games/bridge/view/play/play_launcher.h"
#include "games/bridge/view/play/review_board.h"
#include "widgets/table/table_page.h"

class QStackedWidget;

namespace Ui {
class PlayPanel;
}

namespace madang::bridge {

/// The screen on which a board is bid and played. It has its own menus and keys, and only reads the set.
class PlayPage : public TablePage {
    Q_OBJECT

public:
    PlayPage(BridgeModel& bridge, TableSession& table, PlayLauncher& launcher, QWidget* parent);
    ~PlayPage() override;

    /// Floats over the play for as long as a save or a print of the set is waiting.
    void showPendingWork(const std::optional<Notice>& work) { notice().keep(work); }

protected:
    void retranslate() override;
    void updateControls() override;
    void showView() override;
    void playEvent(int index) override;
    QStringList linesOf(int index) const override;
    std::optional<TableEnding> ending() const override;
    std::optional<Notice> gameAdvice() const override;
    void playAgain() override { m_game.replay(); }
    void askForTable() override { m_launcher.askWho(); }

private:
    Notation notation() const;
    FeltScene sceneOf(const View& view) const { return {m_table.seated(), view, notation(), m_game.coaches()}; }
    PlayWords words() const { return sceneOf(m_shown).words(); }
    /// What is shown, with the hands that a look uncovers.
    View seen() const;
    /// The hint, if whoever is asked can see their hand.
    std::optional<Hint> hintInSight() const;
    CardTable& cardTable() const;

    void setUpBoards();
    void setUpActions();
    void setUpRecordActions();
    void showPosition(const View& view);
    void playDealing();
    void playCard(const View& after, const std::function<void()>& begin, int pauseMs);
    void playBetterLine(const CardPlay& line, int from);

    void choose(const Choice& choice);
    void look(bool looking);
    void askToClaim();
    std::optional<int> moveChosenInReview() const;

    void updateBoard();
    void updateTurn();
    void updateComment();
    std::optional<Notice> lesson() const;

    std::unique_ptr<Ui::PlayPanel> m_ui;
    const BridgePreferences& m_preferences;
    PlayGame& m_game;
    TableSession& m_table;
    PlayLauncher& m_launcher;
    QStackedWidget* m_boards;
    BiddingTable* m_bidding;
    Felt* m_felt;
    ReviewBoard* m_review;

    View m_shown;
    bool m_showsLine = false;
    Phrase m_remark;                 ///< why the last thing tried was refused
    std::optional<View> m_lessonFor; ///< the last position in which the person had to choose
    int m_lessonStep = 0;
    std::function<void()> m_nextLessonStep;
};

} // namespace madang::bridge
