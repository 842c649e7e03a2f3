#pragma once

#include "bingo/model/bingo_game.h"
#include "widgets/game_page.h"

namespace Ui {
class BingoPanel;
}

namespace madang::bingo {

class BingoBoard;

class BingoPage : public GamePage {
    Q_OBJECT

public:
    explicit BingoPage(const Chance& chance, QWidget* parent = nullptr);
    ~BingoPage() override;

protected:
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    bool isComputersTurn() const override { return m_game.isTurnOf(Side::Computer); }
    void moveComputer() override { m_game.letComputerCall(); }

private:
    void call(int number);
    void animate(const Call& made);
    std::optional<Banner::Content> ending() const;

    std::unique_ptr<Ui::BingoPanel> m_ui;
    BingoGame m_game;
    BingoBoard* m_board;
    std::optional<int> m_refused; ///< a number that was tried though it had been called
};

} // namespace madang::bingo
