#pragma once

#include "core/guests/room.h"
#include "widgets/page/press_watcher.h"
#include "widgets/page/turn_page.h"
#include "widgets/table/hand_over.h"
#include "widgets/table/standings.h"
#include <set>

namespace madang {

/// The page of a game with seats. It has what all those share: New game, Play again and Skip, the hand-over at a
/// shared screen, the guests on phones, and the ending with its standings.
class TablePage : public TurnPage, public GuestTable {
    Q_OBJECT

public:
    ~TablePage() override;

    bool seatGuests() override;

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
    SeatedPlayers seated() const;
    bool screenIsShared() const { return sharesScreen(turns().players()); }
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

    // For guests, in table_guests.cpp.
    /// Lets guests sit at this game. Call it after setUp().
    template <class Game>
    void welcome(Room& room, Game& game, int mostSeats, PlayedBy standIn) {
        m_standIn = standIn;
        welcome(room, mostSeats, [&game, standIn](int seat, bool computer) {
            game.setPlayedBy(seat, computer ? standIn : PlayedBy::Person);
        });
    }
    const Room& room() const { return *m_room; }
    /// The table for the next game.
    Players withGuests(const Players& table) const;
    bool isAtScreen(int seat) const;
    /// Seats newcomers if the game has not begun, brings in stand-ins, and takes or leaves the phones.
    void followRoom();
    /// Adds what is the game's own. Someone with no seat watches, and only someone who is `asked` may get taps.
    virtual void fillScreen(Screen& /*screen*/, std::optional<int> /*seat*/, bool /*asked*/) const {}
    virtual void answerTap(int /*seat*/, Tap /*tap*/) {}
    bool isUnderWay() const override { return !isOver(); }
    bool hasPlaceFor(GuestId guest) const override { return seatOf(guest).has_value(); }
    Screen screenFor(const Guest& guest) const override;
    void takeTap(const Guest& guest, Tap tap) override;
    bool hasGuests() const override;
    void noteProgress() override;
    std::optional<Notice> warning() override;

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

    void welcome(Room& room, int mostSeats, const std::function<void(int seat, bool)>& setComputer);
    std::optional<int> seatOf(GuestId guest) const;
    const Guest* guestAt(int seat) const;
    bool couldSeatMore() const;
    /// The first seat that waits for a phone which is not there.
    std::optional<int> emptySeat() const;
    void standIn(int seat, Guest::StandIn who);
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
    std::optional<QString> m_verdict; ///< the title of the ending that is shown

    Room* m_room = nullptr;
    int m_mostSeats = 0;
    PlayedBy m_standIn = PlayedBy::Normal;
    std::function<void(int seat, bool)> m_setComputer;
    std::set<GuestId> m_met;
    std::set<GuestId> m_takenOver; ///< who are not in the room, and whose seats are played at the screen
    SeatedPlayers m_seatedShown;
};

} // namespace madang
