#include "core/guests/room.h"

namespace madang {

void Room::announce() {
    if (m_guests.isEmpty())
        leaveSession();
    emit changed();
    emit displaysChanged();
}

void Room::open(const QList<Guest>& returning) {
    m_open = true;
    m_expectsGuestsBack = false;
    m_guests = returning;
    emit opened();
    announce();
}

void Room::close() {
    m_open = false;
    m_hostPart.reset();
    m_signpost.reset();
    m_guests.clear();
    announce();
}

void Room::setSignpost(const std::optional<Signpost>& signpost) {
    m_signpost = signpost;
    announce();
}

void Room::setHostPart(const std::optional<HostPart>& part) {
    m_hostPart = part;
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
    m_guests.removeIf([id](const Guest& guest) { return guest.id == id; });
    emit removed(id);
    announce();
}

void Room::setAway(GuestId id, bool away) {
    const auto guest = std::ranges::find(m_guests, id, &Guest::id);
    if (guest == m_guests.end() || guest->isAway == away)
        return;
    guest->isAway = away;
    announce();
}

void Room::restyle(GuestId id, const QString& name, Character face) {
    const auto guest = std::ranges::find(m_guests, id, &Guest::id);
    if (guest == m_guests.end())
        return;
    guest->name = name;
    guest->face = face;
    announce();
}

QList<Character> Room::facesTaken(std::optional<GuestId> asker) const {
    const Guest* own = find(asker);
    QList<Character> taken;
    for (const Guest& guest : m_guests) {
        if (!taken.contains(guest.face))
            taken << guest.face;
    }
    if (taken.size() == characterCount)
        return {};
    if (own)
        taken.removeOne(own->face);
    return taken;
}

void Room::leaveSession() {
    if (m_session)
        m_session->disconnect(this);
    m_session = nullptr;
}

void Room::moveTo(Session& next) {
    if (m_session == &next || m_guests.isEmpty())
        return;
    leaveSession();
    m_session = &next;
    noteStartAt(next);
    ++m_movesSoFar;
    connect(&next, &Session::changed, this, &Room::displaysChanged);
    connect(&next, &QObject::destroyed, this, &Room::displaysChanged);
    announce();
}

bool Room::hasGuestsAt(const Session& somewhere) const {
    return std::ranges::any_of(m_guests, [&](const Guest& guest) { return somewhere.hasPlaceFor(guest.id); });
}

PhoneDisplay Room::displayFor(const Guest& guest, Language language) const {
    const LanguageScope spoken(language);
    if (!m_session)
        return {.name = guest.name,
                .face = guest.face,
                .title = tr("You're in!"),
                .note = tr("Look at the big screen. The game starts there."),
                .help = {tr("The host chooses a game at the big screen. This phone then shows your part in it.")}};
    PhoneDisplay display = m_session->displayFor(guest);
    // Each session numbers its own questions, and a late tap for one must not answer another's.
    display.question = static_cast<Question>(m_movesSoFar << 32 | static_cast<std::uint64_t>(display.question));
    return display;
}

bool Room::tap(GuestId id, Question question, Tap tap) {
    if (!find(id))
        return false;
    const Guest guest = *find(id);
    const PhoneDisplay display = displayFor(guest, currentLanguage());
    if (display.question != question || !display.offers(tap))
        return false;
    m_session->takeTap(guest, tap);
    return true;
}

} // namespace madang
