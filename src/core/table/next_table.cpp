#include "core/table/next_table.h"

namespace madang {
namespace {

bool isFreeName(const Players& table, const QString& name) {
    QStringList names{name};
    for (const Player& player : table)
        names << player.name;
    return !problemWith(names, 0);
}

/// With a name and a face of their own at this table. Those who sit there already keep theirs.
Player newcomerAt(const Players& table, const Guest& guest) {
    Player newcomer = guest.asPlayer();
    for (int count = 2; !guest.name.isEmpty() && !isFreeName(table, newcomer.name); ++count)
        newcomer.name = guest.name + ' ' + QString::number(count);
    QList<Character> faces;
    for (const Player& player : table) {
        if (player.face)
            faces << *player.face;
    }
    newcomer.face = freeCharacter(guest.face, faces);
    return newcomer;
}

} // namespace

std::optional<int> seatOfGuest(const Players& players, GuestId guest) {
    const auto found = std::ranges::find(players, guest, &Player::guest);
    return found == players.end() ? std::nullopt : std::optional(static_cast<int>(found - players.begin()));
}

Players withHost(Players table, const HostPart& host, const SeatLimits& limits) {
    const auto isAtScreen = [](const Player& player) { return player.isPerson() && !player.guest; };
    const auto isHosts = [&](const Player& player) {
        return isAtScreen(player) &&
               (player.name.isEmpty() || player.name == host.name || player.name == host.formerName);
    };
    if (!host.plays) {
        table.removeIf(isHosts);
        return table;
    }
    if (std::ranges::none_of(table, isAtScreen)) {
        const auto computer = std::ranges::find(table, false, &Player::isPerson);
        if (computer != table.end())
            table.removeAt(computer - table.begin());
        if (table.size() < limits.mostSeats)
            table.prepend(Player{});
    }
    const auto seat = std::ranges::find_if(table, isHosts);
    if (seat != table.end() && isFreeName(table, host.name))
        seat->name = host.name;
    return table;
}

Players withPresentLooks(Players table, const QList<Guest>& guests) {
    for (const Guest& guest : guests) {
        const std::optional<int> seat = seatOfGuest(table, guest.id);
        if (seat && table[*seat].name != guest.name && isFreeName(table, guest.name))
            table[*seat].name = guest.name;
        if (seat && std::ranges::count(table, guest.face, &Player::face) == 0)
            table[*seat].face = guest.face;
    }
    return table;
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
    while (last.size() < limits.leastSeats)
        last.append(Player{peopleAmong(last) == 0 ? PlayedBy::Person : limits.usualLevel});
    return numbered(last);
}

} // namespace madang
