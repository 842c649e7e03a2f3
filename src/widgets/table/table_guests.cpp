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
    const Players all = m_room->withGuests(table, m_mostSeats);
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
    return turns().players()[seat].isPerson() && (!guestAt(seat) || guestAt(seat)->standIn == Guest::StandIn::Screen);
}

bool TablePage::hasGuests() const {
    return m_room &&
           std::ranges::any_of(m_room->guests(), [this](const Guest& guest) { return hasPlaceFor(guest.id); });
}

bool TablePage::couldSeatMore() const {
    const auto isNew = [this](const Player& player) { return player.guest && !hasPlaceFor(*player.guest); };
    return std::ranges::any_of(m_room->withGuests(turns().players(), m_mostSeats), isNew);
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

std::optional<Notice> TablePage::warning() const {
    for (int seat = 0; m_room && isUnderWay() && seat < turns().players().size(); ++seat) {
        const Guest* guest = guestAt(seat);
        if (!guest || !guest->isAway || guest->standIn != Guest::StandIn::Nobody)
            continue;
        const auto standIn = [room = m_room, id = guest->id](Guest::StandIn who) {
            return [=] { room->setStandIn(id, who); };
        };
        return Notice{Tone::Info,
                      [name = shortened(guest->name, 13)] {
                          return tr("%1 is away. The seat is kept until their phone is back.").arg(name);
                      },
                      {{[] { return tr("Play it here"); }, standIn(Guest::StandIn::Screen)},
                       {[] { return tr("Give it to a computer"); }, standIn(Guest::StandIn::Computer)}}};
    }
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
