#pragma once

#include "core/table/table_session.h"
#include "widgets/page/press_watcher.h"
#include "widgets/page/turn_page.h"
#include "widgets/table/ending_view.h"

namespace madang {

/// The page of a game with seats. It draws a TableSession and passes intents to it, and has what all such games share:
/// New game, Play again and Skip, the notices about guests, and the ending.
class TablePage : public TurnPage {
    Q_OBJECT

public:
    Session* session() const override { return m_table->room() ? m_table : nullptr; }
    void seatGuests() override;

protected:
    explicit TablePage(QWidget* parent);

    /// The last step of a page's constructor.
    void setUp(TurnModel& game, TableSession& table, QWidget* content, EventList* log);

    /// Asked only once the game is over and shown to be. Empty to leave the banner away for now.
    virtual std::optional<TableEnding> ending() const = 0;

    /// The game's own hint or lesson. What holds up the table goes before it.
    virtual std::optional<Notice> gameAdvice() const { return std::nullopt; }
    virtual void playAgain() { m_table->playAgain(); }

    /// Opens the dialog in which the players of a new game are seated.
    virtual void askForTable() = 0;

    QAction* newAction() const { return m_newAction; }
    QAction* againAction() const { return m_againAction; }
    QAction* skipAction() const { return m_skipAction; }
    IconEntry skipIcon() const;

    /// Finishes what is playing, and has the computers move at once until a person must.
    void skipComputers();

    /// True if the press being handled began before the screen asked what it asks now. Such a press decides nothing.
    bool pressIsStale() const { return m_presses.isStale(); }

    /// Sends the choice as the answer of the person who is being asked, unless the press is stale.
    template <class Game>
    void answer(Game& game, const typename Game::Choice& choice) {
        if (m_table->personToAct() && !pressIsStale())
            game.act({*m_table->personToAct(), m_table->showing().question(), choice});
        refresh();
    }

    /// An override calls these first.
    void retranslate() override;
    void updateControls() override;

    std::optional<Notice> advice() const final;
    void queueEvent(int index) final;
    void undo() final { m_table->undo(); }
    void redo() final { m_table->redo(); }
    void showEvent(QShowEvent* event) override;

private:
    /// All that decides what the screen is asking.
    struct Prompt {
        Question question = {};
        bool isCaughtUp = false;
        std::optional<int> holder;

        bool operator==(const Prompt&) const = default;
    };

    void playEnding();

    TableSession* m_table = nullptr;
    QAction* m_newAction;
    QAction* m_againAction;
    QAction* m_skipAction;
    EndingView m_ending;
    PressWatcher m_presses;
    Prompt m_prompt;
};

} // namespace madang
