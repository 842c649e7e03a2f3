#include "core/guests/room.h"

namespace madang {

void Room::announce() {
    emit changed();
    emit screensChanged();
}

void Room::open(const QList<Guest>& returning) {
    m_open = true;
    m_guests = returning;
    announce();
}

void Room::close() {
    m_open = false;
    m_guests.clear();
    announce();
}

const Guest* Room::find(std::optional<GuestId> id) const {
    const auto found = std::ranges::find(m_guests, id, &Guest::id);
    return found == m_guests.end() ? nullptr : &*found;
}

void Room::add(const Guest& guest) {
    m_guests.append(guest);
    announce();
}

void Room::remove(GuestId id) {
    setStandIn(id, Guest::StandIn::Computer); // so that their game goes on
    m_guests.removeIf([id](const Guest& guest) { return guest.id == id; });
    emit removed(id);
    announce();
}

void Room::setAway(GuestId id, bool away) {
    const auto guest = std::ranges::find(m_guests, id, &Guest::id);
    if (guest == m_guests.end() || (guest->isAway == away && guest->standIn == Guest::StandIn::Nobody))
        return;
    guest->isAway = away;
    guest->standIn = away ? guest->standIn : Guest::StandIn::Nobody;
    announce();
}

void Room::setStandIn(GuestId id, Guest::StandIn standIn) {
    const auto guest = std::ranges::find(m_guests, id, &Guest::id);
    if (guest == m_guests.end())
        return;
    guest->standIn = standIn;
    announce();
}

Players Room::withGuests(Players table, int mostSeats, PlayedBy filler) const {
    table.removeIf([this](const Player& player) { return player.guest && !find(player.guest); });
    for (const Guest& guest : m_guests) {
        // A person of the same name at the screen is the same person, who has now picked up a phone.
        auto seat = std::ranges::find_if(table, [&](const Player& player) {
            return player.guest == guest.id || (!player.guest && problemWith({guest.name, player.name}, 0));
        });
        if (seat == table.end())
            seat =
                std::ranges::find_if(table, [](const Player& player) { return !player.isPerson() && !player.guest; });
        if (seat != table.end())
            *seat = guest.asPlayer();
        else if (table.size() < mostSeats)
            table.append(guest.asPlayer());
    }
    while (table.size() < fewestSeats)
        table.append(Player{peopleAmong(table) == 0 ? PlayedBy::Person : filler});
    return numbered(table);
}

void Room::setTable(GuestTable* table) {
    if (m_table == table)
        return;
    m_table = table;
    ++m_tablesSoFar;
    emit tableChanged();
    emit screensChanged();
}

Screen Room::screenFor(const Guest& guest) const {
    if (!m_table)
        return {.name = guest.name,
                .face = guest.face,
                .title = tr("You're in!"),
                .note = tr("Look at the big screen. The game starts there.")};
    Screen screen = m_table->screenFor(guest);
    // Each table numbers its own questions, and a late tap for one must not answer another's.
    screen.question = static_cast<Question>(m_tablesSoFar << 32 | static_cast<std::uint64_t>(screen.question));
    return screen;
}

bool Room::tap(GuestId id, Question question, Tap tap) {
    if (!find(id))
        return false;
    const Guest guest = *find(id);
    if (const Screen screen = screenFor(guest); screen.question != question || !screen.offers(tap))
        return false;
    m_table->takeTap(guest, tap);
    emit screensChanged();
    return true;
}

} // namespace madang
