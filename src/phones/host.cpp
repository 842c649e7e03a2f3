#include "phones/host.h"

#include "phones/line.h"
#include "phones/qr_code.h"

#include <QFile>

namespace madang::phones {

namespace {

/// Easy to type, and seldom taken.
constexpr quint16 usualPort = 8400;

} // namespace

Host::Host(Room& room, QString path, QObject* parent) : QObject(parent), m_room(room), m_path(std::move(path)) {
    m_disk.setMaxThreadCount(1);
    connect(&m_reception, &Reception::passesChanged, this, &Host::keep);
    if (QFile::exists(m_path))
        room.expectGuestsBack();
}

Host::~Host() {
    m_reception.forgetLines();
    m_disk.waitForDone();
}

std::optional<Endpoint> Host::lastEndpoint() const {
    const std::optional<Invitation> last = Invitation::load(m_path);
    return last ? std::optional(last->endpoint) : std::nullopt;
}

std::optional<QString> Host::invite(const Endpoint& wanted) {
    m_disk.waitForDone();
    Invitation next = isInviting() ? m_invitation : Invitation::load(m_path).value_or(Invitation::fresh());
    auto gate = std::make_unique<Gate>(this);
    const quint16 habitual = next.endpoint.port != 0 ? next.endpoint.port : usualPort;
    const bool listens = (wanted.port == 0 && gate->listen({wanted.address, habitual})) || gate->listen(wanted);
    if (!listens)
        return gate->errorText();
    next.endpoint = gate->endpoint();

    m_reception.forgetLines();
    m_gate = std::move(gate);
    m_invitation = next;
    connect(m_gate.get(), &Gate::opened, &m_reception, &Reception::admit);
    keep();
    // A browser keeps its secret for one address, so at another one these come back by picking their names.
    QList<Guest> returning;
    for (const Invitation::Pass& pass : std::as_const(next.passes))
        returning.append({pass.guest.id, pass.guest.name, pass.guest.face, true});
    m_room.setHostPart(next.hostPart);
    m_room.open(returning);
    putUpSignpost();
    emit invited();
    return std::nullopt;
}

void Host::stop() {
    m_reception.sendEveryoneAway(Farewell::Stopped);
    m_gate.reset();
    m_invitation = {};
    m_disk.start([path = m_path] { QFile::remove(path); });
    m_room.close();
}

QString Host::link() const {
    return "http://" + m_invitation.endpoint.authority() + "/?k=" + m_invitation.key + '#' + m_invitation.code;
}

void Host::setLocked(bool locked) {
    m_invitation.isLocked = locked;
    keep();
    putUpSignpost();
}

void Host::putUpSignpost() {
    const Signpost signpost{m_invitation.endpoint.authority(), m_invitation.code, qrCodeOf(link())};
    m_room.setSignpost(m_invitation.isLocked ? std::nullopt : std::optional(signpost));
}

void Host::setHostPart(bool plays, const QString& name) {
    const HostPart before = m_invitation.hostPart.value_or(HostPart());
    const QString clean = cleanName(name);
    m_invitation.hostPart = HostPart{plays, clean, clean == before.name ? before.formerName : before.name};
    keep();
    m_room.setHostPart(m_invitation.hostPart);
}

void Host::keep() {
    if (m_path.isEmpty() || !isInviting())
        return;
    m_disk.start([this, path = m_path, bytes = m_invitation.toBytes()] {
        if (const std::optional<FileError> error = writeFile(path, bytes, Readers::OnlyTheUser))
            QMetaObject::invokeMethod(this, [this, error] { emit notKept(*error); });
    });
}

} // namespace madang::phones
