#include "core/table/next_table.h"

namespace madang {
namespace {

/// With a name and a face of their own at this table. Those who sit there already keep theirs.
Player newcomerAt(const Players& table, const Guest& guest) {
    QStringList names{guest.name};
    QList<Character> faces;
    for (const Player& player : table) {
        names << player.name;
        if (player.face)
            faces << *player.face;
    }
    for (int count = 2; problemWith(names, 0) == NameProblem::Repeated; ++count)
        names.first() = guest.name + ' ' + QString::number(count);
    Player newcomer = guest.asPlayer();
    newcomer.name = names.first();
    newcomer.face = freeCharacter(guest.face, faces);
    return newcomer;
}

} // namespace

std::optional<int> seatOfGuest(const Players& players, GuestId guest) {
    const auto found = std::ranges::find(players, guest, &Player::guest);
    return found == players.end() ? std::nullopt : std::optional(static_cast<int>(found - players.begin()));
}

Players nextTable(Players last, const QList<Guest>& guests, const SeatLimits& limits) {
    const auto guestOf = [&](const Player& player) { return std::ranges::find(guests, player.guest, &Guest::id); };
    const auto isAway = [&](const Player& player) { return player.guest && guestOf(player)->isAway; };
    last.removeIf([&](const Player& player) { return player.guest && guestOf(player) == guests.end(); });
    for (const Guest& guest : guests) {
        if (guest.isAway || seatOfGuest(last, guest.id))
            continue;
        auto seat = std::ranges::find(last, false, &Player::isPerson);
        if (seat == last.end() && last.size() >= limits.mostSeats)
            seat = std::ranges::find_if(last, isAway);
        const Player newcomer = newcomerAt(last, guest);
        if (seat != last.end())
            *seat = newcomer;
        else if (last.size() < limits.mostSeats)
            last.append(newcomer);
    }
    while (last.size() < fewestSeats)
        last.append(Player{peopleAmong(last) == 0 ? PlayedBy::Person : limits.usualLevel});
    return numbered(last);
}

} // namespace madang
