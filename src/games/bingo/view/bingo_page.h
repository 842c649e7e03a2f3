#pragma once

#include "core/storage/records.h"
#include "games/bingo/model/bingo_game.h"
#include "widgets/page/game_page.h"

namespace Ui {
class BingoPanel;
}

namespace madang::bingo {

class BingoBoard;

class BingoPage : public GamePage {
    Q_OBJECT

public:
    /// The running score against a level, by its stored name.
    using ScoreAgainst = std::function<Score(const QString&)>;

    BingoPage(Chance chance, ScoreAgainst scoreAgainst, QWidget* parent = nullptr);
    ~BingoPage() override;

protected:
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    bool isComputersTurn() override { return m_game.computerCanCall(); }
    void moveComputer() override { m_game.letComputerCall(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpActions();
    void carryOn();
    void showReview(int index);
    void updateNote();
    void call(int number);
    void animate(const Call& made);
    std::optional<Banner::Content> ending() const;

    std::unique_ptr<Ui::BingoPanel> m_ui;
    BingoGame m_game;
    Chance m_chance;
    ScoreAgainst m_scoreAgainst;
    BingoBoard* m_board;
    std::optional<int> m_heldCall; ///< made while the Expert was still thinking
    bool m_hinting = false;
    std::optional<QList<std::optional<Slip>>> m_slips; ///< by call, during a review
    int m_reviewed = 0;
    std::optional<int> m_refused; ///< a number that was tried though it had been called
};

} // namespace madang::bingo
