#include "core/table/seating.h"

#include "core/table/next_table.h"

namespace madang {
namespace {

QStringList namesAtScreen(const Players& table) {
    QStringList names;
    for (const Player& player : table) {
        if (player.isPerson() && !player.guest)
            names << player.name;
    }
    names.sort();
    return names;
}

} // namespace

void Seating::welcome(const Room& room, const Seatable& seatable) {
    m_room = &room;
    m_seatable = &seatable;
}

StandIn Seating::standInFor(GuestId guest) const {
    return m_room && m_room->isPresent(guest) ? StandIn::Nobody : m_standIns.value(guest, StandIn::Nobody);
}

void Seating::dismissStandInsOfThoseBack() {
    m_standIns.removeIf([this](QMap<GuestId, StandIn>::iterator each) { return m_room->isPresent(each.key()); });
}

Seating::Occupant Seating::occupantOf(const Player& player) const {
    if (!player.guest)
        return player.isPerson() ? Occupant::Screen : Occupant::Computer;
    switch (standInFor(*player.guest)) {
    case StandIn::Screen: return Occupant::Screen;
    case StandIn::Computer: return Occupant::Computer;
    case StandIn::Nobody: break;
    }
    // After a restart the guests are not there yet, and their secrets must not go to whoever is at the screen.
    return m_room && m_room->isPresent(*player.guest) ? Occupant::Phone : Occupant::Nobody;
}

PlayedBy Seating::chooserFor(const Player& player) const {
    return player.guest && occupantOf(player) == Occupant::Computer ? limits().usualLevel : player.playedBy;
}

QList<int> Seating::seatsWith(Occupant occupant, int first) const {
    const int count = static_cast<int>(m_game.players().size());
    QList<int> seats;
    for (int later = 0; later < count; ++later) {
        if (const int seat = (first + later) % count; occupantOf(seat) == occupant)
            seats << seat;
    }
    return seats;
}

QList<Guest> Seating::guestsNotGone() const {
    QList<Guest> guests = m_room->guests();
    guests.removeIf([this](const Guest& guest) { return standInFor(guest.id) != StandIn::Nobody; });
    return guests;
}

Players Seating::tableAfter(const Players& last, const QList<Guest>& guests) const {
    const std::optional<HostPart>& host = m_room->hostPart();
    const bool heedsHost = host && host != m_overruled && !std::ranges::all_of(guests, &Guest::isAway);
    return nextTable(heedsHost ? withHost(last, *host, limits()) : last, guests, limits());
}

Players Seating::tableForNextGame() const {
    return tableAfter(m_seatable->lastTable(), guestsNotGone());
}

std::optional<Players> Seating::tableWithLatecomers() const {
    const Players& now = m_game.players();
    QList<Guest> guests = guestsNotGone();
    guests.removeIf([&](const Guest& guest) { return m_leftOut.contains(guest.id) && !seatOfGuest(now, guest.id); });
    // After an undo, the last table that was entered is some other game's.
    const Players& entered = m_seatable->lastTable();
    const Players next = tableAfter(std::ranges::is_permutation(entered, now) ? entered : now, guests);
    const auto isLatecomer = [&](const Player& player) { return player.guest && !seatOfGuest(now, *player.guest); };
    const bool hostDiffers = !guests.isEmpty() && namesAtScreen(next) != namesAtScreen(now);
    return hostDiffers || std::ranges::any_of(next, isLatecomer) ? std::optional(next) : std::nullopt;
}

} // namespace madang
