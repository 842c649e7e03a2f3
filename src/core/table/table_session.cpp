#include "core/table/table_session.h"

#include "core/table/next_table.h"
#include "core/table/table_display.h"

namespace madang {

TableSession::TableSession(TurnModel& game, Cast& cast, Clock& clock, QObject* parent)
    : Session(parent), m_game(game), m_cast(cast), m_showing(game), m_seating(game), m_handOver(game, m_seating),
      m_pacer(
          game, [this](const Player& player) { return m_seating.chooserFor(player); }, clock) {
    connect(&game, &TurnModel::played, this, [this] { m_handOver.reset(); });
    connect(&game, &Model::switched, this, &TableSession::followJump);
    connect(&game, &Model::rewound, this, &TableSession::followJump);
    connect(&game, &TurnModel::cameToRest, this, &TableSession::followRoom);
    connect(&cast, &Cast::changed, this, &TableSession::update);
    connect(&m_showing, &Showing::changed, this, &TableSession::update);
    connect(&m_showing, &Showing::sightChanged, this, [this] {
        m_handOver.reset(); // anyone may be at the screen by the time that the game is in sight again
        followRoom();
    });
    update();
}

void TableSession::welcome(Room& room, Seatable& seatable, std::unique_ptr<PhoneGame> phones) {
    m_room = &room;
    m_seatable = &seatable;
    m_phones = std::move(phones);
    m_seating.welcome(room, seatable);
    connect(&room, &Room::changed, this, &TableSession::followRoom);
    connect(&room, &Room::removed, this, [this](GuestId guest) { m_seating.setStandIn(guest, StandIn::Computer); });
    connect(&m_game, &TurnModel::starting, this, [this] { m_room->noteStartAt(*this); });
    connect(&m_game, &TurnModel::started, this, [this] {
        if (m_room->isLastStart(*this) && m_room->hasGuestsAt(*this))
            m_room->moveTo(*this);
    });
    followRoom();
}

SeatedPlayers TableSession::seated() const {
    const Players players =
        m_cast.withPresentNames(m_room ? withPresentLooks(m_game.players(), m_room->guests()) : m_game.players());
    SeatedPlayers all(players, m_cast.charactersOf(players));
    for (int seat = 0; seat < all.size(); ++seat) {
        if (all.players()[seat].isGuest() && m_seating.occupantOf(seat) != Seating::Occupant::Phone)
            all.markAway(seat);
    }
    return all;
}

QList<TableSession::SeatLook> TableSession::seatLooks() const {
    const SeatedPlayers all = seated();
    QList<SeatLook> looks;
    for (int seat = 0; seat < all.size(); ++seat)
        looks.append({all.players()[seat].name, all.character(seat), m_seating.occupantOf(seat), all.isAway(seat)});
    return looks;
}

bool TableSession::isComputersTurn() const {
    return std::ranges::any_of(m_game.actors(),
                               [this](int seat) { return m_seating.occupantOf(seat) == Seating::Occupant::Computer; });
}

std::optional<int> TableSession::personToAct() const {
    for (const int seat : m_showing.actors()) {
        if (m_showing.isCaughtUp() && m_seating.occupantOf(seat) == Seating::Occupant::Screen)
            return seat;
    }
    return std::nullopt;
}

std::optional<int> TableSession::missingSeat() const {
    if (m_showing.actors().isEmpty())
        return std::nullopt;
    const QList<int> missing = m_seating.seatsWith(Seating::Occupant::Nobody, m_showing.actors().first());
    return missing.isEmpty() ? std::nullopt : std::optional(missing.first());
}

QString TableSession::describeMissing() const {
    const int seat = *missingSeat();
    const QString name = seated().name(seat);
    if (m_room && m_room->find(m_game.players()[seat].guest))
        return tr("%1 is away. The seat is kept until their phone is back.").arg(name);
    if (m_room && m_room->expectsGuestsBack())
        return tr("%1 was playing from a phone. Invite again to bring them back.").arg(name);
    return tr("%1 is no longer invited, so somebody else has to play the seat.").arg(name);
}

void TableSession::takeScreen() {
    if (!needsHandOver())
        return;
    m_handOver.giveTo(*personToAct());
    emit changed();
}

void TableSession::setLooking(bool looking) {
    m_handOver.setLooking(looking);
    emit changed();
}

bool TableSession::isStandInsTurn() const {
    return isComputersTurn() && !m_game.isComputersTurn();
}

void TableSession::undo() {
    const bool withinGame = m_game.undoStep() == Model::Step::Move;
    m_game.undo();
    while (withinGame && isStandInsTurn() && m_game.undoStep() == Model::Step::Move)
        m_game.undo();
}

void TableSession::redo() {
    m_game.redo();
    while (isStandInsTurn() && m_game.redoStep() == Model::Step::Move)
        m_game.redo();
}

void TableSession::askOver() {
    m_seating.leaveOut({});
    m_room->moveTo(*this);
    followRoom();
}

void TableSession::playAgain() {
    m_seating.leaveOut({});
    m_seatable->playAgain(m_seating.tableForNextGame());
}

void TableSession::noteChosenTable(const Players& table, const QList<Guest>& offered) {
    QList<GuestId> leftOut;
    for (const Guest& guest : offered) {
        if (!guest.isAway && !seatOfGuest(table, guest.id))
            leftOut << guest.id;
    }
    m_seating.leaveOut(leftOut);
    m_seating.overruleHostPart();
}

bool TableSession::hasPlaceFor(GuestId guest) const {
    return seatOfGuest(m_game.players(), guest).has_value();
}

std::optional<StandIn> TableSession::standInFor(GuestId guest) const {
    return hasPlaceFor(guest) ? std::optional(m_seating.standInFor(guest)) : std::nullopt;
}

void TableSession::setStandIn(GuestId guest, StandIn who) {
    m_seating.setStandIn(guest, who);
    followRoom();
}

PhoneDisplay TableSession::displayFor(const Guest& guest) const {
    return displayAtTable(*this, *m_phones, guest);
}

void TableSession::takeTap(const Guest& guest, Tap tap) {
    if (tap == playAgainTap)
        playAgain();
    else
        m_phones->answer(*seatOfGuest(m_game.players(), guest.id), m_showing.question(), tap);
    emit changed();
}

void TableSession::followJump() {
    m_handOver.reset();
    m_seatLooks = seatLooks();
}

void TableSession::followRoom() {
    if (m_room)
        m_seating.dismissStandInsOfThoseBack();
    // Phones that are at no game yet come to the one on the screen.
    const bool isTheirs = hasThePhones() || (m_room && !m_room->session() && m_showing.isOnScreen());
    const bool canDealAgain = isTheirs && m_game.isAtRest() && m_game.isUntouched();
    const std::optional<Players> fuller = canDealAgain ? m_seating.tableWithLatecomers() : std::nullopt;
    if (fuller)
        m_seatable->reseat(*fuller);
    if (fuller || (isTheirs && m_room->hasGuestsAt(*this)))
        m_room->moveTo(*this);
    update();
}

void TableSession::update() {
    if (const QList<SeatLook> looks = seatLooks(); looks != m_seatLooks) {
        m_seatLooks = looks;
        emit seatsChanged();
    }
    m_pacer.allow(mayGoOn() ? std::optional(m_showing.pause()) : std::nullopt);
    emit changed();
}

} // namespace madang
