#pragma once

#include "games/race/model/die_roller.h"
#include "widgets/table/table_page.h"

namespace Ui {
class RacePanel;
}

namespace madang::race {

class RaceBoard;
class WheelChooser;

/// The Flying Chess tab: the track, the die, the wheel and the odds.
class RacePage : public TablePage {
    Q_OBJECT

public:
    RacePage(const Chance& chance, Cast& players, Room& guests, QWidget* parent = nullptr);
    ~RacePage() override;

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
    HouseRules houseRules() const { return m_game.view(Viewer::room()).rules; }
    bool personIsToRoll() const { return m_table.personToAct() && !m_settled.chooser; }

    QString describeRules() const;
    void roll();
    void showSquares(const Position& position);
    LineChart oddsByMove() const;

    std::unique_ptr<Ui::RacePanel> m_ui;
    RaceGame m_game;
    TableSession m_table;
    DieRoller m_roller;
    RaceBoard* m_board;
    WheelChooser* m_wheel;
    std::optional<Question> m_hintedFor;
    Position m_settled; ///< the last position shown in which nothing was still moving
};

} // namespace madang::race
