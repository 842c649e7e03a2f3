#pragma once

#include "core/guests/room.h"
#include "core/turns/seatable.h"
#include "core/turns/turn_model.h"

#include <QMap>

namespace madang {

/// Who acts for each seat of a game, and who is to have one in the next. A stand-in lies over the game and is never
/// written into it, so results and statistics follow the seat's owner.
class Seating {
public:
    /// Who makes a seat's choices just now. For Nobody the table has to wait.
    enum class Occupant { Screen, Phone, Computer, Nobody };

    explicit Seating(const TurnModel& game) : m_game(game) {}

    /// Until this is called the game takes no guests, and there is no next table to ask for.
    void welcome(const Room& room, const Seatable& seatable);

    SeatLimits limits() const { return m_seatable->seatLimits(); }

    Occupant occupantOf(const Player& player) const;
    Occupant occupantOf(int seat) const { return occupantOf(m_game.players()[seat]); }

    /// Person, unless a computer owns the seat or stands in.
    PlayedBy chooserFor(const Player& player) const;

    /// The seats with such an occupant, in the order of play from that one on.
    QList<int> seatsWith(Occupant occupant, int first = 0) const;

    StandIn standInFor(GuestId guest) const;
    void setStandIn(GuestId guest, StandIn who) { m_standIns[guest] = who; }
    /// Coming back ends a stand-in's part, so it does not begin again when the guest next drops out.
    void dismissStandInsOfThoseBack();

    /// For Play again, and to fill in New game. A guest who has needed a stand-in counts as gone.
    Players tableForNextGame() const;

    /// The present players with those who could have a seat and have none, and the host as they wish, if that differs.
    std::optional<Players> tableWithLatecomers() const;

    /// These guests are not seated unasked, because the host has chosen a table without them.
    void leaveOut(const QList<GuestId>& guests) { m_leftOut = guests; }

    /// A table that the host has chosen overrules what they said in Invite, until they say something else.
    void overruleHostPart() { m_overruled = m_room ? m_room->hostPart() : std::nullopt; }

private:
    QList<Guest> guestsNotGone() const;
    Players tableAfter(const Players& last, const QList<Guest>& guests) const;

    const TurnModel& m_game;
    const Room* m_room = nullptr;
    const Seatable* m_seatable = nullptr;
    QMap<GuestId, StandIn> m_standIns;
    QList<GuestId> m_leftOut;
    std::optional<HostPart> m_overruled;
};

} // namespace madang
