#pragma once

#include "widgets/page/press_watcher.h"
#include "widgets/page/turn_page.h"
#include "widgets/table/hand_over.h"
#include "widgets/table/standings.h"

namespace madang {

/// The page of a game with seats. It has what all those share: New game, Play again and Skip, the hand-over at a
/// shared screen, and the ending with its standings.
class TablePage : public TurnPage {
    Q_OBJECT

protected:
    /// How a game ended. What is left empty follows from the scores.
    struct Ending {
        QList<int> scores; ///< by seat, the higher the better
        QString detail;
        std::optional<double> fullScore = {}; ///< what fills a bar in the standings. Without it there are none
        LineChart chart = {};
        std::optional<QString> title = {};
        std::optional<Tone> tone = {};
        Banner::Choice other = {};
        std::optional<Banner::Choice> main = {}; ///< in place of Play again
    };

    TablePage(Cast& players, QWidget* parent);

    /// Asked only once the game is over and shown to be. Empty to leave the banner away for now.
    virtual std::optional<Ending> ending() const = 0;
    virtual void playAgain() = 0;

    /// Opens the dialog in which the players of a new game are seated.
    virtual void askForTable() = 0;

    QAction* newAction() const { return m_newAction; }
    QAction* againAction() const { return m_againAction; }
    QAction* skipAction() const { return m_skipAction; }

    IconEntry skipIcon() const;

    Cast& cast() const { return m_cast; }
    SeatedPlayers seated() const { return {turns().players(), m_cast.charactersOf(turns().players())}; }
    bool screenIsShared() const { return peopleAmong(turns().players()) > 1; }
    bool isOver() const { return playback().isIdle() && turns().actors().isEmpty(); }

    /// The person whom the screen is asking, if all has been played and it is a person's turn.
    std::optional<int> personToAct() const;

    /// Whose view the screen may show now.
    Viewer viewer() const { return m_handOver.viewer(turns().players()); }
    bool needsHandOver() const { return personToAct() && m_handOver.isNeededFor(turns().players(), *personToAct()); }
    void takeScreen();
    void setLooking(bool looking);

    /// True if the press being handled began before the screen asked what it asks now. Such a press decides nothing.
    bool pressIsStale() const { return m_presses.isStale(); }

    /// Sends the choice as the answer of the person who is being asked, unless the press is stale.
    template <class Game>
    void answer(Game& game, const typename Game::Choice& choice) {
        if (personToAct() && !pressIsStale())
            game.act({*personToAct(), shownQuestion(), choice});
        refresh();
    }

    /// An override calls these first.
    void retranslate() override;
    void updateControls() override;

    void afterEvent(int index) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// All that decides what the screen is asking.
    struct Prompt {
        Question question = {};
        bool idle = false;
        bool handedOver = false;

        bool operator==(const Prompt&) const = default;
    };

    Tone toneOf(const Ending& end) const;
    void updateEnding();

    Cast& m_cast;
    QAction* m_newAction;
    QAction* m_againAction;
    QAction* m_skipAction;
    Standings* m_standings;
    HandOver m_handOver;
    PressWatcher m_presses;
    Prompt m_prompt;
};

} // namespace madang
