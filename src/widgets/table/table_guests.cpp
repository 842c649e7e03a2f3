#include "widgets/style/labels.h"
#include "widgets/table/table_page.h"

namespace madang {

// How a TablePage seats guests, and what it shows on their phones.

void TablePage::welcome(Room& room, int mostSeats, const std::function<void(int seat, bool)>& setComputer) {
    m_room = &room;
    m_mostSeats = mostSeats;
    m_setComputer = setComputer;
    connect(&room, &Room::changed, this, &TablePage::followRoom);
    connect(&model(), &Model::switched, this, &TablePage::followRoom);
}

Players TablePage::withGuests(const Players& table) const {
    const Players all = m_room->withGuests(table, m_mostSeats, m_standIn);
    for (const Player& player : all) {
        if (const Guest* guest = m_room->find(player.guest))
            m_cast.choose({player}, {guest->face});
    }
    return all;
}

std::optional<int> TablePage::seatOf(GuestId guest) const {
    const Players& players = turns().players();
    const auto found = std::ranges::find(players, guest, &Player::guest);
    return found == players.end() ? std::nullopt : std::optional(static_cast<int>(found - players.begin()));
}

const Guest* TablePage::guestAt(int seat) const {
    return m_room ? m_room->find(turns().players()[seat].guest) : nullptr;
}

bool TablePage::isAtScreen(int seat) const {
    const Player& player = turns().players()[seat];
    if (!player.isPerson() || !player.guest)
        return player.isPerson();
    // After a restart the guests are not there yet, and their secrets must not go to whoever is at the screen.
    return guestAt(seat) ? guestAt(seat)->standIn == Guest::StandIn::Screen : m_takenOver.contains(*player.guest);
}

bool TablePage::hasGuests() const {
    return m_room &&
           std::ranges::any_of(m_room->guests(), [this](const Guest& guest) { return hasPlaceFor(guest.id); });
}

bool TablePage::couldSeatMore() const {
    const auto isNew = [this](const Player& player) { return player.guest && !hasPlaceFor(*player.guest); };
    return std::ranges::any_of(m_room->withGuests(turns().players(), m_mostSeats, m_standIn), isNew);
}

bool TablePage::seatGuests() {
    if (!m_room)
        return false;
    if (couldSeatMore() || !isUnderWay())
        askForTable();
    return true;
}

void TablePage::followRoom() {
    if (!m_room)
        return;
    const GuestTable* present = m_room->table();
    const bool othersArePlaying = present && present != this && present->isUnderWay();

    // Each guest is seated by themselves only once, so that the host can leave somebody out.
    bool hasNewcomer = false;
    for (const Guest& guest : isVisible() && !othersArePlaying ? m_room->guests() : QList<Guest>()) {
        hasNewcomer = hasNewcomer || !m_met.contains(guest.id);
        m_met.insert(guest.id);
    }
    if (hasNewcomer && !turns().hasPersonMoved() && couldSeatMore())
        return playAgain();

    for (int seat = 0; seat < turns().players().size(); ++seat) {
        if (const Guest* guest = guestAt(seat))
            m_setComputer(seat, guest->standIn == Guest::StandIn::Computer);
    }
    if (hasGuests() && (!present || (isVisible() && (isUnderWay() || !othersArePlaying))))
        m_room->setTable(this);
    else if (!hasGuests() && present == this)
        m_room->setTable(nullptr);

    if (playback().isIdle() && m_seatedShown != seated() && std::ranges::any_of(turns().players(), &Player::isGuest))
        jumpToModel();
    else
        refresh();
    m_seatedShown = seated();
}

std::optional<int> TablePage::emptySeat() const {
    for (int seat = 0; isUnderWay() && seat < turns().players().size(); ++seat) {
        if (turns().players()[seat].isPerson() && !isAtScreen(seat) && (!guestAt(seat) || guestAt(seat)->isAway))
            return seat;
    }
    return std::nullopt;
}

void TablePage::standIn(int seat, Guest::StandIn who) {
    const GuestId guest = *turns().players()[seat].guest;
    if (guestAt(seat))
        return m_room->setStandIn(guest, who);
    m_takenOver.insert(guest);
    m_setComputer(seat, who == Guest::StandIn::Computer);
    jumpToModel();
}

std::optional<Notice> TablePage::warning() {
    if (!m_room)
        return std::nullopt;
    if (emptySeat()) {
        const auto fill = [this](Guest::StandIn who) {
            return [this, who] {
                if (const std::optional<int> seat = emptySeat())
                    standIn(*seat, who);
            };
        };
        const Phrase text = [name = seated().name(*emptySeat()), open = m_room->isOpen()] {
            return (open ? tr("%1 is away. The seat is kept until their phone is back.")
                         : tr("%1 was playing from a phone. Invite again to bring them back."))
                .arg(name);
        };
        return Notice{Tone::Info,
                      text,
                      {{[] { return tr("Play it here"); }, fill(Guest::StandIn::Screen)},
                       {[] { return tr("Give it to a computer"); }, fill(Guest::StandIn::Computer)}}};
    }
    if (!hasGuests() && !m_room->guests().isEmpty())
        return Notice{Tone::Info,
                      [] { return tr("The guests are not in this game."); },
                      {{[] { return tr("Seat them"); }, [this] { askForTable(); }}}};
    return std::nullopt;
}

void TablePage::noteProgress() {
    if (m_room && m_room->table() == this)
        emit m_room->screensChanged();
}

Screen TablePage::screenFor(const Guest& guest) const {
    const std::optional<int> seat = seatOf(guest.id);
    const bool asked = seat && playback().isIdle() && turns().actors().contains(*seat) && !turns().isHoldingBack();
    Screen screen{.name = guest.name,
                  .face = seat ? seated().character(*seat) : guest.face,
                  .title = asked ? tr("Your turn") : m_verdict.value_or(heading().title),
                  .lines = lastLines(),
                  .question = shownQuestion()};
    if (m_verdict)
        screen.note = tr("The next game starts at the big screen.");
    else if (emptySeat() && turns().actors().contains(*emptySeat()))
        screen.note = tr("%1 is away. The seat is kept until their phone is back.").arg(seated().name(*emptySeat()));
    else if (!seat)
        screen.note = tr("You are watching. If there is a seat in the next game, it is yours.");
    fillScreen(screen, seat, asked);
    return screen;
}

void TablePage::takeTap(const Guest& guest, Tap tap) {
    answerTap(*seatOf(guest.id), tap);
    refresh();
}

} // namespace madang
