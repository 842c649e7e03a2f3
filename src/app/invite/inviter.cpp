#include "app/invite/inviter.h"

#include "app/invite/invite_dialog.h"
#include "phones/networks.h"
#include "widgets/page/dialogs.h"
#include "widgets/sound/sound.h"

namespace madang {

Inviter::Inviter(const Needs& needs) : m_needs(needs), m_host(needs.room, needs.path) {
    connect(&m_host.reception(), &phones::Reception::joined, this, [] { playSound(Sound::Star); });
    connect(&m_host.reception(), &phones::Reception::claimsChanged, this, &Inviter::askAboutClaim);
    connect(&m_host, &phones::Host::notKept, this, [this](const FileError& error) {
        emit noticed({Tone::Bad, [error] {
                          return tr("If Madang closes, the guests will have to join again. %1").arg(describe(error));
                      }});
    });
    connect(&m_host, &phones::Host::invited, this, [this] {
        m_hasLostAddress = false;
        askAboutClaim();
        watchAddress();
    });
    connect(&m_addressWatch, &Alarm::rang, this, &Inviter::followAddress);
    connect(&needs.room, &Room::changed, this, &Inviter::stayAwakeForGuests);
}

Inviter::~Inviter() {
    delete m_dialog; // before the host that it shows
}

void Inviter::showDialog() {
    m_dialog = new InviteDialog(m_host, m_needs.room, m_needs.addresses(), m_needs.window);
    m_dialog->suggestHostName(m_needs.cast.nameAtScreen());
    openDialog(m_dialog, [this] { emit started(); });
}

Result<QString, Phrase> Inviter::inviteAt(const QString& address) {
    if (const std::optional<Phrase> failure = inviteOn(m_host, address))
        return *failure;
    return m_host.link();
}

void Inviter::askAboutClaim() {
    const std::optional<Guest> guest = m_host.reception().claimed();
    if (!guest) {
        emit asking(std::nullopt);
        return;
    }
    const auto answer = [this, id = guest->id](bool grants) {
        return [this, id, grants] { m_host.reception().answerClaim(id, grants); };
    };
    playSound(Sound::Star);
    emit asking(
        Notice{Tone::Info,
               [name = guest->name] { return describeClaim(name); },
               {{[] { return tr("Yes, let them in"); }, answer(true)}, {[] { return tr("No"); }, answer(false)}}});
}

void Inviter::stayAwakeForGuests() {
    if (std::ranges::all_of(m_needs.room.guests(), &Guest::isAway))
        m_awake.reset();
    else if (!m_awake)
        m_awake.emplace(tr("Guests are playing from their phones"));
}

void Inviter::watchAddress() {
    m_addresses = m_needs.addresses();
    m_addressWatch.set(std::chrono::seconds(3));
}

void Inviter::followAddress() {
    if (!m_host.isInviting())
        return;
    const QStringList before = m_addresses;
    watchAddress();
    const auto isOurs = [this](const QString& address) { return m_host.invitation().endpoint.isAt(address); };
    const bool wasLost = m_hasLostAddress;
    m_hasLostAddress = (wasLost || std::ranges::any_of(before, isOurs)) && std::ranges::none_of(m_addresses, isOurs);
    if (!m_hasLostAddress)
        return;
    // Only to a new address: the host has already passed over the other networks.
    const auto fresh = std::ranges::find_if(m_addresses, [&](const QString& address) {
        return !before.contains(address) && phones::kindOfNetworkAt(address) != phones::NetworkKind::Virtual;
    });
    const QList<Notice::Choice> showCode{{[] { return tr("Show the code"); }, [this] { showDialog(); }}};
    if (fresh != m_addresses.end()) {
        const std::optional<Phrase> failure = inviteOn(m_host, QString(*fresh));
        const Phrase moved = [] {
            return tr("This computer has a new address. The guests have to scan the new code, and pick their names.");
        };
        emit noticed({failure ? Tone::Bad : Tone::Info, failure.value_or(moved), showCode});
    } else if (!wasLost) {
        emit noticed({Tone::Bad,
                      [] { return tr("This computer has left the network, so the phones cannot reach it."); },
                      showCode});
    }
}

} // namespace madang
