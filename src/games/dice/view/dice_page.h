#pragma once

#include "games/dice/model/dice_game.h"
#include "games/dice/view/dice_board.h"
#include "widgets/table/table_page.h"

namespace Ui {
class DicePanel;
class DiceStage;
} // namespace Ui

namespace madang::dice {

/// The Bluff Dice tab. It plays the room's view of each event, and shows a roll only in its owner's view.
class DicePage : public TablePage {
    Q_OBJECT

public:
    DicePage(const Chance& chance, Cast& players, Room& guests, QWidget* parent = nullptr);
    ~DicePage() override;

protected:
    void retranslate() override;
    void updateControls() override;
    void showView() override;
    void playEvent(int index) override;
    QStringList linesOf(int index) const override;
    std::optional<TableEnding> ending() const override;
    void askForTable() override;
    std::optional<Notice> gameAdvice() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What the page is waiting for.
    enum class Wait { Others, Handover, Claim, Answer, NewGame };

    Wait waitingFor() const;
    void goOn();
    void playAnswer(int index, const Event& event);
    void showOpen(const OpenPosition& open);
    void showPoints(const OpenPosition& from, const OpenPosition& to, double time);
    void preselect(const View& view);
    void updateTurn(Wait wait, const View& view);
    void updateButtons();
    void choose(const Choice& choice);
    std::optional<Notice> lesson() const;
    std::optional<int> claimsEach() const;

    std::unique_ptr<Ui::DicePanel> m_ui;
    std::unique_ptr<Ui::DiceStage> m_stage;
    DiceGame m_game;
    TableSession m_table;
    DiceBoard* m_board;
    OpenPosition m_shown;
    std::optional<Question> m_preselectedFor;
    std::optional<Choice::Kind> m_leaning; ///< which answer Enter would give
    bool m_hinting = false;
};

} // namespace madang::dice
