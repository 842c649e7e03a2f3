#pragma once

#include "core/table/seating.h"

namespace madang {

/// Decides whose view the screen shows. One person alone always has their own. With others looking on it is the room's,
/// and someone sees their secret only while the screen is theirs, for as long as they hold to look.
class HandOver {
public:
    HandOver(const TurnModel& game, const Seating& seating) : m_game(game), m_seating(seating) {}

    /// Someone who is alone at the screen need not be handed it.
    std::optional<int> holder() const {
        const QList<int> seats = m_seating.seatsWith(Seating::Occupant::Screen);
        if (seats.size() == 1)
            return seats.first();
        return m_taker && seats.contains(*m_taker) ? m_taker : std::nullopt;
    }

    Viewer viewer() const {
        const std::optional<int> seat = holder();
        return seat && (m_looker == seat || !sharesScreen(m_game.players())) ? Viewer::at(*seat) : Viewer::room();
    }

    void giveTo(int seat) { m_taker = seat; }
    void setLooking(bool looking) { m_looker = looking ? holder() : std::nullopt; }

    void reset() {
        m_taker.reset();
        m_looker.reset();
    }

private:
    const TurnModel& m_game;
    const Seating& m_seating;
    std::optional<int> m_taker;
    std::optional<int> m_looker; ///< a seat and not a flag, so that a look never passes to the next holder
};

} // namespace madang
