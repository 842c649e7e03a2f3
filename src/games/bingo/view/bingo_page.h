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
    BingoPage(Chance chance, const Records& records, Cast& players, Room& guests, QWidget* parent = nullptr);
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
    void playAgain() override;
    void askForTable() override;
    void leaveScreen() override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    // In bingo_guests.cpp. While the class has the screen, the guests are its pupils.
    void fillScreen(Screen& screen, std::optional<int> seat, bool asked) const override;
    void answerTap(int seat, Tap tap) override;
    bool isUnderWay() const override;
    bool hasPlaceFor(GuestId guest) const override;
    Screen screenFor(const Guest& guest) const override;
    void takeTap(const Guest& guest, Tap tap) override;
    std::optional<Notice> warning() override;

private:
    void setUpActions();
    void setUpGuests(Room& guests);
    void giveOutCards();
    /// Whether the large card is hidden from the room, and belongs to someone at this screen.
    bool canLook() const;
    void look(bool looking);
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
    bool m_wasInSession = false;
    std::unique_ptr<Review> m_review;
    std::optional<Notice> m_refusal; ///< of the last entry that was tried
};

} // namespace madang::bingo
