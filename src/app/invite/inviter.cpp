#include "app/invite/inviter.h"

#include "app/invite/invite_dialog.h"
#include "widgets/page/dialogs.h"
#include "widgets/sound/sound.h"

namespace madang {

Inviter::Inviter(const Needs& needs) : m_needs(needs), m_host(needs.room, needs.path) {
    connect(&m_host, &phones::Host::joined, this, [] { playSound(Sound::Star); });
    connect(&m_host, &phones::Host::notKept, this, [this](const FileError& error) {
        emit failed(
            [error] { return tr("If Madang closes, the guests will have to join again. %1").arg(describe(error)); });
    });
}

Inviter::~Inviter() {
    delete m_dialog; // before the host that it shows
}

void Inviter::showDialog() {
    m_dialog = new InviteDialog(m_host, m_needs.room, m_needs.addresses(), m_needs.window);
    openDialog(m_dialog, [this] { emit started(); });
}

Result<QString, Phrase> Inviter::inviteAt(const QString& address) {
    if (const std::optional<Phrase> failure = inviteOn(m_host, address))
        return *failure;
    return m_host.link();
}

} // namespace madang
