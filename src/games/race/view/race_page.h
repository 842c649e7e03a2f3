#pragma once

#include "games/race/model/race_game.h"
#include "widgets/page/game_page.h"
#include "widgets/table/standings.h"

namespace Ui {
class RacePanel;
}

namespace madang::race {

class RaceBoard;
class WheelChooser;

class RacePage : public GamePage {
    Q_OBJECT

public:
    explicit RacePage(const Chance& chance, QWidget* parent = nullptr);
    ~RacePage() override;

protected:
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    bool isComputersTurn() override { return m_game.computerCanMove(); }
    void moveComputer() override { m_game.letComputerMove(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    SeatedPlayers seated() const { return SeatedPlayers(m_game.setup().players); }
    bool personIsToRoll() const;

    void setUpActions();
    void askForTable();
    void roll();
    void animate(const QList<Effect>& effects, const Position& after);
    void showSquares(const Position& position);
    LineChart oddsByMove() const;
    void updateEnding(bool over);

    std::unique_ptr<Ui::RacePanel> m_ui;
    RaceGame m_game;
    RaceBoard* m_board;
    WheelChooser* m_wheel;
    Standings* m_standings;
    Position m_settled; ///< the last position shown in which nothing was still moving
};

} // namespace madang::race
