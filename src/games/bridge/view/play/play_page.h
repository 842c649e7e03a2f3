#pragma once

#include "games/bridge/model/bridge_model.h"
#include "games/bridge/view/play/felt.h"
#include "games/bridge/view/play/review_board.h"
#include "widgets/table/table_page.h"

class QStackedWidget;

namespace Ui {
class PlayPanel;
}

namespace madang::bridge {

/// The screen on which a board is played. It has its own menus and keys, and only reads the set.
class PlayPage : public TablePage {
    Q_OBJECT

public:
    PlayPage(BridgeModel& bridge, Cast& players, QWidget* parent);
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
    void playAgain() override { m_game.replay(); }
    void askForTable() override;

private:
    Notation notation() const;
    PlayWords words() const { return {m_table.seated(), m_shown, notation()}; }
    FeltScene sceneOf(const View& view) const { return {m_table.seated(), view, notation()}; }
    void setUpActions();
    void showPosition(const View& view);
    void playDealing();
    void choose(const Choice& choice);
    void updateTurn();
    void updateContract();
    void updateLesson();

    std::unique_ptr<Ui::PlayPanel> m_ui;
    const SetDocument& m_set;
    const BridgePreferences& m_preferences;
    PlayGame& m_game;
    TableSession m_table;
    QStackedWidget* m_boards;
    Felt* m_felt;
    ReviewBoard* m_review;
    View m_shown;
    std::optional<View> m_lessonFor; ///< the last position in which the person had to choose
    Phrase m_remark;                 ///< why the last thing tried was refused
};

} // namespace madang::bridge
