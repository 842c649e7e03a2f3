#pragma once

#include "core/table/hand_over.h"
#include "core/table/pacer.h"
#include "core/table/phone_game.h"
#include "core/table/showing.h"

#include <memory>

namespace madang {

/// A game with seats, as it stands between its model and all who show it. The page is one of those, and each phone is
/// another. It owns the seating, the hand-over, the last event shown and the computers' pace, and needs no widget.
class TableSession : public Session {
    Q_OBJECT

public:
    /// Make it before anything else listens to the game, so that it hears of each event first.
    TableSession(TurnModel& game, Cast& cast, Clock& clock = Clock::system(), QObject* parent = nullptr);

    /// Lets the room's guests sit here. `seatable` is the same game.
    void welcome(Room& room, Seatable& seatable, std::unique_ptr<PhoneGame> phones);

    const TurnModel& game() const { return m_game; }
    Cast& cast() const { return m_cast; }
    Showing& showing() { return m_showing; }
    const Showing& showing() const { return m_showing; }
    const Seating& seating() const { return m_seating; }
    Pacer& pacer() { return m_pacer; }
    SeatedPlayers seated() const;

    // Whom the table waits for, as far as the game has been shown.
    bool isOver() const { return m_showing.isCaughtUp() && m_showing.actors().isEmpty(); }
    bool isComputersTurn() const;
    /// The seat that the screen is asking.
    std::optional<int> personToAct() const;
    /// Of the guests whose seats nobody plays, the one whose turn comes first.
    std::optional<int> missingSeat() const;
    /// Says who that is. There must be one.
    QString describeMissing() const;
    /// Whether moves may be made that nobody asked for. No dialog or hidden tab stops a game that has guests.
    bool mayGoOn() const { return m_showing.isReadyForMore() || (m_showing.isCaughtUp() && hasThePhones()); }

    // The screen.
    Viewer viewer() const { return m_handOver.viewer(); }
    /// The seat whose secret a look would show.
    std::optional<int> holder() const { return m_handOver.holder(); }
    bool needsHandOver() const { return personToAct() && personToAct() != holder(); }
    void takeScreen();
    void setLooking(bool looking);
    /// These pass over a stand-in's moves, which it would only make again.
    void undo();
    void redo();

    // The guests. The phones move only when the host starts a game or asks them over.
    /// Null unless guests are welcome.
    const Room* room() const { return m_room; }
    bool hasThePhones() const { return m_room && m_room->session() == this; }
    void playAgain();
    /// Call it before starting a game at a table that the host has chosen, with the guests who were there to choose
    /// from.
    void noteChosenTable(const Players& table, const QList<Guest>& offered);

    bool hasPlaceFor(GuestId guest) const override;
    bool isUnderWay() const override { return !isOver() && !m_game.isUntouched(); }
    void askOver() override;
    PhoneDisplay displayFor(const Guest& guest) const override;
    void takeTap(const Guest& guest, Tap tap) override;
    std::optional<StandIn> standInFor(GuestId guest) const override;
    void setStandIn(GuestId guest, StandIn who) override;

signals:
    /// In the same game, somebody looks different or has come to the screen or left it.
    void seatsChanged();

private:
    /// All about a seat that a board draws.
    struct SeatLook {
        QString name;
        Character face = Character::Cat;
        Seating::Occupant occupant = Seating::Occupant::Nobody;
        bool isAway = false;

        bool operator==(const SeatLook&) const = default;
    };

    QList<SeatLook> seatLooks() const;
    bool isStandInsTurn() const;
    void followJump();
    void followRoom();
    void update();

    TurnModel& m_game;
    Cast& m_cast;
    Showing m_showing;
    Seating m_seating;
    HandOver m_handOver;
    Pacer m_pacer;
    QList<SeatLook> m_seatLooks;

    Room* m_room = nullptr;
    Seatable* m_seatable = nullptr;
    std::unique_ptr<PhoneGame> m_phones;
};

} // namespace madang
