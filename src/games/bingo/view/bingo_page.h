#pragma once

#include "core/storage/records.h"
#include "games/bingo/model/review.h"
#include "widgets/table/table_page.h"

namespace Ui {
class BingoPanel;
}

namespace madang::bingo {

class BingoBoard;
class ClassScreen;

/// The name under which Bingo's save and statistics are kept.
constexpr auto gameId = "bingo";

/// The Bingo tab: the cards as this screen may see them, hints and the review. A class has a screen of its own.
class BingoPage : public TablePage {
    Q_OBJECT

public:
    BingoPage(Chance chance, const Records& records, Cast& players, QWidget* parent = nullptr);
    ~BingoPage() override;

    std::optional<DocumentTitle> document() const override;
    void openFile(const FileContent& file) override;

protected:
    void retranslate() override;
    void updateControls() override;
    void showView() override;
    void playEvent(int index) override;
    QStringList linesOf(int index) const override;
    std::optional<Ending> ending() const override;
    std::optional<Notice> advice() const override;
    void playAgain() override { m_game.newGame(); }
    void askForTable() override;
    void leaveScreen() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpActions();
    void setLevel(PlayedBy level);
    void arrange();
    void call(int number);
    void makeHeldCall();
    void refuse(const Phrase& why);
    bool needsExpert();
    int largeSeatFor(int caller) const;
    void showCall(int index, const Event& made, double time);
    void toggleReview();
    void showReview();
    void updateOpponent();
    void updateActions();

    std::unique_ptr<Ui::BingoPanel> m_ui;
    BingoGame m_game;
    Chance m_chance;
    const Records& m_records;
    BingoBoard* m_board;
    ClassScreen* m_class;
    std::optional<int> m_heldCall; ///< made while the Expert was still thinking
    std::unique_ptr<Review> m_review;
    std::optional<Notice> m_refusal; ///< of the last entry that was tried
};

} // namespace madang::bingo
