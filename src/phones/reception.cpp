#include "phones/reception.h"

#include "phones/line.h"
#include <QRandomGenerator>

namespace madang::phones {

namespace {

/// A reload is over by then, so the table does not flicker.
constexpr std::chrono::milliseconds timeToComeBack{1500};
constexpr std::chrono::minutes timeToJoin{3};
/// A whole class at once would cost the window a frame.
constexpr int displaysAtOnce = 10;

Invitation::Pass& passOf(Invitation& invitation, GuestId guest) {
    return *std::ranges::find(invitation.passes, guest, [](const Invitation::Pass& pass) { return pass.guest.id; });
}

} // namespace

Reception::Reception(Room& room, Invitation& invitation, QObject* parent)
    : QObject(parent), m_room(room), m_invitation(invitation) {
    m_showing.setSingleShot(true);
    connect(&m_showing, &QTimer::timeout, this, &Reception::showSomeDisplays);
    connect(&room, &Room::displaysChanged, this, &Reception::showDisplaysSoon);
    connect(&room, &Room::removed, this, &Reception::noteRemoved);
}

Reception::Visit* Reception::visitOn(const Line* line) {
    const auto found = std::ranges::find(m_visits, line, &Visit::line);
    return found == m_visits.end() ? nullptr : &*found;
}

void Reception::admit(Line* line) {
    // Those who join at the same moment are offered different faces. The first face is the host's.
    m_lastSuggestion = (m_lastSuggestion + 1) % (characterCount - 1);
    m_visits.push_back({line, static_cast<Character>(1 + m_lastSuggestion)});
    connect(line, &Line::received, this, [this, line](const QJsonObject& message) {
        if (Visit* visit = visitOn(line))
            take(*visit, message);
    });
    // Not when it is closed, which can be in the middle of a round of all the visits.
    connect(line, &QObject::destroyed, &m_showing, [this, line] { noteClosed(line); });
    QTimer::singleShot(timeToJoin, line, [this, line] {
        if (const Visit* visit = visitOn(line); !visit || !visit->guest)
            line->close();
    });
}

void Reception::take(Visit& visit, const QJsonObject& message) {
    const QJsonValue type = message["type"];
    const std::optional<Character> face = characterNames.find(message["face"].toString());
    const bool isWelcome = visit.guest || !visit.secret.isEmpty();
    const auto answer = [&visit](std::optional<Refusal> refusal) {
        const LanguageScope spoken(visit.language);
        visit.line->send(answerWith(refusal));
    };
    visit.language = languageCodes.find(message["language"].toString()).value_or(visit.language);
    if (type == "hello" && !visit.guest) {
        greet(visit, message);
    } else if (type == "join" && face && isWelcome) {
        answer(join(visit, cleanName(message["name"].toString()), *face));
    } else if (type == "claim" && isWelcome) {
        const QJsonValue guest = message["guest"];
        answer(claim(visit, guest.isDouble() ? std::optional(GuestId{guest.toInt()}) : std::nullopt));
    } else if (type == "tap" && visit.guest && message["tap"].isDouble()) {
        answer(
            tap(*visit.guest, Question{message["question"].toString().toULongLong()}, Tap{message["tap"].toInt(-1)}));
    } else if (type == "leave" && visit.guest) {
        const GuestId guest = *visit.guest;
        sendAway(guest, Farewell::Left);
        m_room.remove(guest);
    } else if (type != "language") {
        visit.line->close();
    }
    showDisplaysSoon();
}

void Reception::greet(Visit& visit, const QJsonObject& hello) {
    visit.hasGreeted = true;
    const auto pass = std::ranges::find(m_invitation.passes, hello["secret"].toString(), &Invitation::Pass::secret);
    if (pass != m_invitation.passes.end())
        return seat(visit, pass->guest.id);
    const QString code = hello["code"].toString();
    const QString key = hello["key"].toString();
    if (code.isEmpty() && key != m_invitation.key)
        return;
    visit.refusal = m_door.knock(m_invitation, visit.line->address(), code, key);
    visit.secret = visit.refusal ? QString() : freshSecret();
}

void Reception::seat(Visit& visit, GuestId guest) {
    sendAway(guest, Farewell::OpenedElsewhere);
    visit.guest = guest;
    visit.claim.reset();
    m_room.setAway(guest, false);
    answerClaim(guest, false);
}

std::optional<Refusal> Reception::checkRoom() const {
    if (m_invitation.isLocked)
        return Refusal::Locked;
    return m_room.guests().size() >= Room::mostGuests ? std::optional(Refusal::Full) : std::nullopt;
}

std::optional<Refusal> Reception::join(Visit& visit, const QString& name, Character face) {
    if (!visit.guest && checkRoom())
        return checkRoom();
    if (const std::optional<Refusal> refusal = checkProfile(m_room, visit.guest, name, face))
        return refusal;
    if (visit.guest) {
        passOf(m_invitation, *visit.guest).guest = {*visit.guest, name, face};
        m_room.restyle(*visit.guest, name, face);
    } else {
        // At random, so that no seat in an old save belongs to a new guest.
        const Guest guest{GuestId{QRandomGenerator::system()->bounded(INT_MAX)}, name, face};
        claim(visit, std::nullopt);
        visit.guest = guest.id;
        m_invitation.passes.append({visit.secret, guest});
        m_room.add(guest);
        emit joined();
    }
    emit passesChanged();
    return std::nullopt;
}

QList<Guest> Reception::claimable() const {
    QList<Guest> away = m_room.guests();
    away.removeIf([this](const Guest& guest) {
        return m_invitation.isLocked || !guest.isAway || std::ranges::count(m_visits, guest.id, &Visit::claim) > 0;
    });
    return away;
}

std::optional<Refusal> Reception::claim(Visit& visit, std::optional<GuestId> guest) {
    if (visit.claim == guest || visit.guest)
        return std::nullopt;
    if (guest && std::ranges::count(claimable(), guest, &Guest::id) == 0)
        return Refusal::SeatDenied;
    visit.claim = guest;
    emit claimsChanged();
    return std::nullopt;
}

std::optional<Guest> Reception::claimed() const {
    // In the room's order, which does not change while the host is reaching for Yes.
    for (const Guest& guest : m_room.guests()) {
        if (std::ranges::count(m_visits, guest.id, &Visit::claim) > 0)
            return guest;
    }
    return std::nullopt;
}

void Reception::answerClaim(GuestId guest, bool grants) {
    const auto visit = std::ranges::find(m_visits, guest, &Visit::claim);
    if (visit == m_visits.end())
        return;
    visit->claim.reset();
    if (grants) {
        passOf(m_invitation, guest).secret = visit->secret;
        emit passesChanged();
        seat(*visit, guest);
    } else {
        const LanguageScope spoken(visit->language);
        visit->line->send(answerWith(Refusal::SeatDenied));
    }
    emit claimsChanged();
    showDisplaysSoon();
}

std::optional<Refusal> Reception::tap(GuestId guest, Question question, Tap tap) {
    if (m_room.tap(guest, question, tap))
        m_lastTaps[guest] = {question, tap};
    // The same tap again is no news, and so is not too late.
    const bool isTaken = m_lastTaps.contains(guest) && m_lastTaps[guest] == std::pair(question, tap);
    return isTaken ? std::nullopt : std::optional(Refusal::TooLate);
}

void Reception::sendAway(GuestId guest, Farewell farewell) {
    const auto visit = std::ranges::find(m_visits, guest, &Visit::guest);
    if (visit == m_visits.end())
        return;
    visit->line->send(messageOf(farewell));
    visit->line->close();
    m_visits.erase(visit);
}

void Reception::sendEveryoneAway(Farewell farewell) {
    for (const Visit& visit : std::exchange(m_visits, {}))
        visit.line->send(messageOf(farewell));
    emit claimsChanged();
}

void Reception::noteRemoved(GuestId guest) {
    m_invitation.passes.removeIf([guest](const Invitation::Pass& pass) { return pass.guest.id == guest; });
    m_lastTaps.remove(guest);
    emit passesChanged();
    sendAway(guest, Farewell::Removed);
    answerClaim(guest, false);
}

void Reception::noteClosed(const Line* line) {
    const Visit* visit = visitOn(line);
    if (!visit)
        return;
    const std::optional<GuestId> guest = visit->guest;
    const bool hadClaim = visit->claim.has_value();
    m_visits.remove_if([line](const Visit& each) { return each.line == line; });
    if (hadClaim) {
        emit claimsChanged();
        showDisplaysSoon();
    }
    if (!guest)
        return;
    QTimer::singleShot(timeToComeBack, this, [this, guest] {
        if (std::ranges::count(m_visits, guest, &Visit::guest) == 0)
            m_room.setAway(*guest, true);
    });
}

void Reception::showDisplaysSoon() {
    for (Visit& visit : m_visits)
        visit.isUpToDate = false;
    if (!m_showing.isActive())
        m_showing.start();
}

void Reception::showSomeDisplays() {
    for (int shown = 0; shown < displaysAtOnce; ++shown) {
        const auto visit = std::ranges::find(m_visits, false, &Visit::isUpToDate);
        if (visit == m_visits.end())
            return;
        // To the back of the queue, so that constant taps cannot keep the last phones waiting.
        m_visits.splice(m_visits.end(), m_visits, visit);
        visit->isUpToDate = true;
        showDisplay(*visit);
    }
    m_showing.start();
}

void Reception::showDisplay(const Visit& visit) {
    const LanguageScope spoken(visit.language);
    const QList<Character> taken = m_room.facesTaken(visit.guest);
    if (const Guest* guest = m_room.find(visit.guest)) {
        visit.line->show(messageOf(m_room.displayFor(*guest, visit.language), *guest, taken));
    } else if (!visit.secret.isEmpty()) {
        const Guest* wanted = m_room.find(visit.claim);
        visit.line->show(messageOf(Welcome{visit.secret, freeCharacter(visit.suggested, taken), taken, claimable(),
                                           checkRoom(), wanted ? std::optional(wanted->name) : std::nullopt}));
    } else if (visit.hasGreeted) {
        visit.line->show(askForCode(visit.refusal));
    }
}

} // namespace madang::phones
