#pragma once

#include "core/table/table_session.h"

namespace madang {

/// No game may number a tap of its own so.
constexpr Tap playAgainTap{INT_MAX};

/// What a guest's phone shows at a table: all that is alike in every game, and then the game's own part.
PhoneDisplay displayAtTable(const TableSession& table, const PhoneGame& game, const Guest& guest);

} // namespace madang
