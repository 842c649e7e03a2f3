#pragma once

#include "core/turns/players.h"
#include "core/turns/seats.h"

namespace madang {

/// Decides whose view a screen shows. One person alone always has their own. Several share the room's, and one of them
/// sees their secret only after taking the screen, and only for as long as they hold to look.
class HandOver {
public:
    Viewer viewer(const Players& players) const {
        if (peopleAmong(players) == 1 && !sharesScreen(players))
            return Viewer::at(static_cast<int>(std::ranges::find_if(players, &Player::isPerson) - players.begin()));
        return m_holder && m_looking ? Viewer::at(*m_holder) : Viewer::room();
    }

    bool isNeededFor(const Players& players, int seat) const { return sharesScreen(players) && m_holder != seat; }
    bool hasHolder() const { return m_holder.has_value(); }

    void giveTo(int seat) { m_holder = seat; }
    void setLooking(bool looking) { m_looking = looking && m_holder; }
    void reset() { *this = {}; }

private:
    std::optional<int> m_holder;
    bool m_looking = false;
};

} // namespace madang
