#pragma once

#include "core/guests/guest.h"

namespace madang {

/// Who sits at the next game. Every way of starting one asks here, so they cannot disagree.
///
/// A guest who is present and has no seat takes a computer's, or else a free one, or else that of a guest who is away.
/// So a phone that fell asleep between games keeps its seat for as long as nobody needs it. The seats of guests who are
/// not in the list are given up, and the numbers are made up if too few remain.
Players nextTable(Players last, const QList<Guest>& guests, const SeatLimits& limits);

/// With the host's seat given up, added or named, as they have said. Others at the screen stay where they are.
Players withHost(Players table, const HostPart& host, const SeatLimits& limits);

/// With the names and faces that their guests have changed to, as far as those are free at this table.
Players withPresentLooks(Players table, const QList<Guest>& guests);

std::optional<int> seatOfGuest(const Players& players, GuestId guest);

} // namespace madang
