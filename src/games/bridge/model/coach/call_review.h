#pragma once

#include "games/bridge/model/bidding/bidding.h"

namespace madang::bridge {

/// A call, held against the system.
struct CallVerdict {
    /// A call is Fair if the hand has what it shows, though the computers would choose another.
    enum class Kind { Right, Fair, Wrong };

    int index = 0; ///< among the calls
    Kind kind = Kind::Right;
    Decision systems;
};

CallVerdict verdictOn(const HeardAuction& auction, int index, Hand hand);

} // namespace madang::bridge
