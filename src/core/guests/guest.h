#pragma once

#include "core/turns/players.h"

namespace madang {

/// Someone who has joined from a phone.
struct Guest {
    GuestId id = {};
    QString name;
    Character face = Character::Cat;
    bool isAway = false;

    Player asPlayer() const { return {PlayedBy::Person, name, 1, id, face}; }
};

/// Whether the host plays among the guests, as they have said in Invite.
struct HostPart {
    bool plays = false;
    QString name = {};
    QString formerName = {}; ///< under which they may still be seated

    bool operator==(const HostPart&) const = default;
};

/// Who plays a guest's seat until they are back.
enum class StandIn { Nobody, Screen, Computer };

} // namespace madang
