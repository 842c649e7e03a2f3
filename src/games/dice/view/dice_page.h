#pragma once

#include "games/dice/view/dice_board.h"
#include "widgets/page/game_page.h"
#include "widgets/table/standings.h"

namespace Ui {
class DicePanel;
class DiceStage;
} // namespace Ui

namespace madang::dice {

class DicePage : public GamePage {
    Q_OBJECT

public:
    explicit DicePage(const Chance& chance, QWidget* parent = nullptr);
    ~DicePage() override;

protected:
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    bool isComputersTurn() override { return m_game.isComputersTurn(); }
    void moveComputer() override { m_game.letComputerMove(); }
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// What the page is waiting for.
    enum class Wait { Others, Handover, Claim, Answer, NewGame };

    Wait waitingFor() const;
    bool screenIsShared() const { return peopleAmong(m_game.setup().players) > 1; }
    SeatedPlayers seated() const { return SeatedPlayers(m_game.setup().players); }

    void setUpActions();
    void askForTable();
    void pressFirst();
    void pressSecond();
    void animate(const Event& event);
    void animateAnswer(const Event& event);
    void beginTurn(const Position& position);
    void showPoints(const Position& from, const Position& to, double time);
    void updateTurn(Wait wait);
    void updateButtons(Wait wait);
    void updateEnding(Wait wait);

    std::unique_ptr<Ui::DicePanel> m_ui;
    std::unique_ptr<Ui::DiceStage> m_stage;
    DiceGame m_game;
    DiceBoard* m_board;
    Standings* m_standings;
    Position m_shown;
    bool m_handedOver = false;
    bool m_peeking = false;
    bool m_hinting = false;
    bool m_leansToDoubt = false; ///< which answer Enter would give
};

} // namespace madang::dice
