#include "phones/host.h"

#include "phones/limits.h"
#include "phones/line.h"
#include <QFile>
#include <QRandomGenerator>

namespace madang::phones {

namespace {

/// Easy to type, and seldom taken.
constexpr quint16 usualPort = 8400;
/// A reload is over by then, so the table does not flicker.
constexpr std::chrono::milliseconds timeToComeBack{1500};
constexpr std::chrono::minutes timeToJoin{3};
/// A whole class at once would cost the window a frame.
constexpr int displaysAtOnce = 10;

/// On one line, and without the invisible marks that could turn the text around it.
QString cleanName(QString name) {
    constexpr QChar joiner(0x200D);
    name = name.simplified().removeIf([=](QChar c) {
        return c.category() == QChar::Other_Control || (c.category() == QChar::Other_Format && c != joiner);
    });
    return name.left(name.size() > longestName && name[longestName].isLowSurrogate() ? longestName - 1 : longestName)
        .trimmed();
}

} // namespace

Host::Host(Room& room, QString path, QObject* parent) : QObject(parent), m_room(room), m_path(std::move(path)) {
    m_disk.setMaxThreadCount(1);
    m_showing.setSingleShot(true);
    connect(&m_showing, &QTimer::timeout, this, &Host::showSomeDisplays);
    connect(&room, &Room::displaysChanged, this, &Host::showDisplaysSoon);
    connect(&room, &Room::removed, this, [this](GuestId id) {
        m_invitation.passes.removeIf([id](const Invitation::Pass& pass) { return pass.guest.id == id; });
        keep();
        sendAway(id, Farewell::Removed);
    });
}

Host::~Host() {
    m_disk.waitForDone();
}

std::optional<Endpoint> Host::lastEndpoint() const {
    const std::optional<Invitation> last = Invitation::load(m_path);
    return last ? std::optional(last->endpoint) : std::nullopt;
}

std::optional<QString> Host::invite(const Endpoint& wanted) {
    m_disk.waitForDone();
    Invitation next = Invitation::load(m_path).value_or(Invitation::fresh());
    auto gate = std::make_unique<Gate>(this);
    const quint16 habitual = next.endpoint.port != 0 ? next.endpoint.port : usualPort;
    const bool listens = (wanted.port == 0 && gate->listen({wanted.address, habitual})) || gate->listen(wanted);
    if (!listens)
        return gate->errorText();
    // A browser keeps its secret for one address and port, so elsewhere no guest could come back.
    if (gate->endpoint().authority() != next.endpoint.authority())
        next = Invitation::fresh();
    next.endpoint = gate->endpoint();

    m_visits.clear();
    m_gate = std::move(gate);
    m_invitation = next;
    connect(m_gate.get(), &Gate::opened, this, &Host::admit);
    keep();
    QList<Guest> returning;
    for (const Invitation::Pass& pass : std::as_const(next.passes))
        returning << pass.guest;
    m_room.open(returning);
    return std::nullopt;
}

void Host::stop() {
    for (const Visit& visit : std::exchange(m_visits, {}))
        visit.line->send(messageOf(Farewell::Stopped));
    m_gate.reset();
    m_invitation = {};
    m_disk.start([path = m_path] { QFile::remove(path); });
    m_room.close();
}

void Host::setLocked(bool locked) {
    m_invitation.isLocked = locked;
    keep();
}

void Host::keep() {
    if (m_path.isEmpty())
        return;
    m_disk.start([this, path = m_path, bytes = m_invitation.toBytes()] {
        if (const std::optional<FileError> error = writeFile(path, bytes, Readers::OnlyTheUser))
            QMetaObject::invokeMethod(this, [this, error] { emit notKept(*error); });
    });
}

Host::Visit* Host::visitOn(const Line* line) {
    const auto found = std::ranges::find(m_visits, line, &Visit::line);
    return found == m_visits.end() ? nullptr : &*found;
}

void Host::admit(Line* line) {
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

void Host::take(Visit& visit, const QJsonObject& message) {
    const QJsonValue type = message["type"];
    const std::optional<Character> face = characterNames.find(message["face"].toString());
    if (type == "hello" && !visit.guest) {
        greet(visit, message["code"].toString(), message["secret"].toString());
    } else if (type == "join" && face && !visit.secret.isEmpty()) {
        join(visit, message["name"].toString(), *face);
    } else if (type == "tap" && visit.guest && message["tap"].isDouble()) {
        if (!m_room.tap(*visit.guest, static_cast<Question>(message["question"].toString().toULongLong()),
                        static_cast<Tap>(message["tap"].toInt(-1))))
            visit.line->send(tooLate());
    } else {
        visit.line->close();
    }
    showDisplaysSoon();
}

void Host::greet(Visit& visit, const QString& code, const QString& secret) {
    visit.hasGreeted = true;
    const auto pass = std::ranges::find(std::as_const(m_invitation.passes), secret, &Invitation::Pass::secret);
    if (pass != m_invitation.passes.cend()) {
        sendAway(pass->guest.id, Farewell::OpenedElsewhere);
        visit.guest = pass->guest.id;
        return m_room.setAway(*visit.guest, false);
    }
    visit.refusal = code.isEmpty() ? std::nullopt : checkCode(visit.line->address(), code);
    visit.secret = code.isEmpty() || visit.refusal ? QString() : freshSecret();
}

std::optional<Refusal> Host::checkCode(const QHostAddress& from, const QString& code) {
    m_wrongCodes.removeIf([](const auto& wrong) { return wrong.second.hasExpired(); });
    // The right code is refused too, or the answer would still tell a guesser that it is right.
    if (std::ranges::count_if(m_wrongCodes, [&](const auto& wrong) { return wrong.first == from; }) >=
        wrongCodesAMinute)
        return Refusal::TooManyTries;
    if (code.trimmed().toUpper() == m_invitation.code)
        return checkRoom();
    m_wrongCodes.append({from, QDeadlineTimer(std::chrono::minutes(1))});
    return Refusal::WrongCode;
}

std::optional<Refusal> Host::checkRoom() const {
    if (m_invitation.isLocked)
        return Refusal::Locked;
    return m_room.guests().size() >= Room::mostGuests ? std::optional(Refusal::Full) : std::nullopt;
}

void Host::join(Visit& visit, const QString& typed, Character face) {
    if (visit.guest)
        return; // the button was pressed twice
    QStringList names{cleanName(typed)};
    QList<Character> faces;
    for (const Guest& guest : m_room.guests()) {
        names << guest.name;
        faces << guest.face;
    }
    const std::optional<NameProblem> problem = problemWith(names, 0);
    visit.refusal = !problem ? checkRoom() : problem == NameProblem::Empty ? Refusal::NoName : Refusal::NameTaken;
    if (visit.refusal)
        return;

    // At random, so that no seat in an old save belongs to a new guest.
    const Guest guest{static_cast<GuestId>(QRandomGenerator::system()->bounded(INT_MAX)), names.first(),
                      freeCharacter(face, faces)};
    visit.guest = guest.id;
    m_invitation.passes.append({visit.secret, guest});
    keep();
    m_room.add(guest);
    emit joined();
}

void Host::sendAway(std::optional<GuestId> guest, Farewell farewell) {
    const auto visit = std::ranges::find(m_visits, guest, &Visit::guest);
    if (visit == m_visits.end())
        return;
    visit->line->send(messageOf(farewell));
    visit->line->close();
    m_visits.erase(visit);
}

void Host::noteClosed(const Line* line) {
    const Visit* visit = visitOn(line);
    if (!visit)
        return;
    const std::optional<GuestId> guest = visit->guest;
    m_visits.remove_if([line](const Visit& each) { return each.line == line; });
    if (!guest)
        return;
    QTimer::singleShot(timeToComeBack, this, [this, guest] {
        if (std::ranges::count(m_visits, guest, &Visit::guest) == 0)
            m_room.setAway(*guest, true);
    });
}

void Host::showDisplaysSoon() {
    for (Visit& visit : m_visits)
        visit.isUpToDate = false;
    if (!m_showing.isActive())
        m_showing.start();
}

void Host::showSomeDisplays() {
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

void Host::showDisplay(const Visit& visit) {
    if (const Guest* guest = m_room.find(visit.guest))
        visit.line->show(messageOf(m_room.displayFor(*guest, currentLanguage())));
    else if (!visit.secret.isEmpty())
        visit.line->show(askForName(visit.secret, visit.suggested, visit.refusal));
    else if (visit.hasGreeted)
        visit.line->show(askForCode(visit.refusal));
}

} // namespace madang::phones
