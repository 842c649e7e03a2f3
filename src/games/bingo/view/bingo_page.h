#pragma once

#include "core/storage/records.h"
#include "games/bingo/model/review.h"
#include "widgets/table/table_page.h"

namespace Ui {
class BingoPanel;
}

namespace madang::bingo {

class BingoBoard;

/// The name under which Bingo's save and statistics are kept.
constexpr auto gameId = "bingo";

/// The Bingo tab: the cards as the person may see them, the options, hints and the review.
class BingoPage : public TablePage {
    Q_OBJECT

public:
    BingoPage(Chance chance, const Records& records, Cast& players, QWidget* parent = nullptr);
    ~BingoPage() override;

protected:
    void retranslate() override;
    void updateControls() override;
    void showView() override;
    void playEvent(int index) override;
    QStringList linesOf(int index) const override;
    std::optional<Ending> ending() const override;
    void playAgain() override { m_game.newGame(); }
    void askForTable() override;
    std::optional<Notice> advice() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpActions();
    void setLevel(PlayedBy level);
    void call(int number);
    void makeHeldCall();
    void toggleReview();
    void showReview();
    void updateNote();

    std::unique_ptr<Ui::BingoPanel> m_ui;
    BingoGame m_game;
    Chance m_chance;
    const Records& m_records;
    BingoBoard* m_board;
    std::optional<int> m_heldCall; ///< made while the Expert was still thinking
    std::unique_ptr<Review> m_review;
    std::optional<int> m_refused; ///< a number that was tried though it had been called
};

} // namespace madang::bingo
