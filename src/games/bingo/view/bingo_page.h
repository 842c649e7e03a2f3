#pragma once

#include "games/bingo/model/bingo_game.h"
#include "widgets/page/page_entry.h"
#include "widgets/table/table_page.h"

namespace Ui {
class BingoPanel;
}

namespace madang::bingo {

class BingoBoard;
class LookWatcher;

/// A table of Bingo: the cards as the screen may see them, with hints and the review.
class BingoPage : public TablePage {
    Q_OBJECT

public:
    /// `classAction` leads to a class.
    BingoPage(BingoGame& game, const Chance& chance, PageHost& host, QAction* classAction, QWidget* parent);
    ~BingoPage() override;

protected:
    void retranslate() override;
    void updateControls() override;
    void showView() override;
    void playEvent(int index) override;
    QStringList linesOf(int index) const override;
    std::optional<TableEnding> ending() const override;
    std::optional<Notice> gameAdvice() const override;
    void askForTable() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpActions(QAction* classAction);
    /// Whether the large card is hidden from the room, and belongs to someone at the screen.
    bool canLook() const;
    void look(bool looking);
    /// Runs it where the Expert is exact, and elsewhere says why not.
    void withExpert(const std::function<void()>& act);
    void setLevel(PlayedBy level);
    void arrange();
    void call(int number);
    void callTyped(const QString& typed);
    void makeHeldCall();
    void refuse(const Phrase& why);
    int largeSeatFor(int caller) const;
    void showCall(int index, const Event& made, double time);
    void toggleReview();
    void showReview();
    void updateHeading();
    void updateOpponent();

    std::unique_ptr<Ui::BingoPanel> m_ui;
    BingoGame& m_game;
    TableSession m_table;
    Chance m_chance;
    const Records& m_records;
    BingoBoard* m_board;
    LookWatcher* m_look = nullptr;
    std::optional<int> m_heldCall;   ///< made while the Expert was still thinking
    std::optional<Notice> m_refusal; ///< of the last entry that was tried
};

} // namespace madang::bingo
