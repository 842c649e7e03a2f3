#include "app/invite/invite_dialog.h"

#include "phones/limits.h"
#include "phones/networks.h"
#include "phones/qr_code.h"
#include "ui_invite_dialog.h"
#include "widgets/board/painting.h"
#include "widgets/board/qr_painting.h"
#include "widgets/page/dialogs.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"
#include "widgets/table/characters.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace madang {

namespace {

QIcon iconOf(const Guest& guest) {
    QPixmap picture(96, 96);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(guest.isAway ? 0.45 : 1);
    paintFace(painter, {48, 46}, 44, guest.face);
    painter.end();
    return picture;
}

} // namespace

std::optional<Phrase> inviteOn(phones::Host& host, const QString& address) {
    const std::optional<phones::Endpoint> endpoint = phones::Endpoint::fromText(address);
    if (!endpoint)
        return [address] { return InviteDialog::tr("“%1” is not an address of this computer.").arg(address); };
    if (const std::optional<QString> reason = host.invite(*endpoint))
        return [address, reason] {
            return InviteDialog::tr("Madang cannot listen at %1. The system reports: %2").arg(address, *reason);
        };
    return std::nullopt;
}

QString describeClaim(const QString& name) {
    return InviteDialog::tr("Someone on another browser says that they are %1. Give them the seat?").arg(name);
}

InviteDialog::InviteDialog(phones::Host& host, Room& room, const QStringList& addresses, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::InviteDialog>()), m_host(host), m_room(room), m_addresses(addresses) {
    m_ui->setupUi(this);
    nameAction(m_ui->buttons, tr("Start", "a game"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    m_ui->qrCode->setMinimumSize(scaled(210), scaled(210));
    m_ui->guestList->setIconSize({scaled(36), scaled(36)});
    for (const QString& address : addresses)
        m_ui->networkBox->addItem(nameOf(phones::kindOfNetworkAt(address)) + " · " + address);
    m_ui->hostName->setMaxLength(phones::longestName);
    m_ui->networkBox->setVisible(addresses.size() > 1);

    connect(&room, &Room::displaysChanged, this, &InviteDialog::showGuests);
    connect(&host, &phones::Host::invited, this, &InviteDialog::showInvitation);
    connect(&host.reception(), &phones::Reception::claimsChanged, this, &InviteDialog::showClaim);
    connect(m_ui->networkBox, &QComboBox::activated, this, [this](int index) { chooseNetwork(m_addresses[index]); });
    connect(m_ui->playsBox, &QCheckBox::clicked, this, &InviteDialog::takeHostPart);
    connect(m_ui->hostName, &QLineEdit::textEdited, this, [this] { m_ui->playsBox->setChecked(true); });
    connect(m_ui->hostName, &QLineEdit::editingFinished, this, &InviteDialog::takeHostPart);
    connect(m_ui->grantButton, &QPushButton::clicked, this,
            [this] { m_host.reception().answerClaim(*m_claimShown, true); });
    connect(m_ui->denyButton, &QPushButton::clicked, this,
            [this] { m_host.reception().answerClaim(*m_claimShown, false); });
    connect(m_ui->guestList, &QListWidget::itemSelectionChanged, this, &InviteDialog::updateButtons);
    connect(m_ui->copyButton, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_host.link()); });
    connect(m_ui->lockBox, &QCheckBox::clicked, &host, &phones::Host::setLocked);
    connect(m_ui->screenButton, &QPushButton::clicked, this,
            [this] { m_room.session()->setStandIn(chosenGuest()->id, StandIn::Screen); });
    connect(m_ui->computerButton, &QPushButton::clicked, this,
            [this] { m_room.session()->setStandIn(chosenGuest()->id, StandIn::Computer); });
    connect(m_ui->removeButton, &QPushButton::clicked, this, &InviteDialog::removeGuest);
    connect(m_ui->stopButton, &QPushButton::clicked, this, &InviteDialog::askToStop);

    const std::optional<phones::Endpoint> last = host.lastEndpoint();
    if (addresses.isEmpty() && !host.isInviting())
        m_failure = [] { return tr("This computer is not on a network. Connect it to the Wi-Fi, and invite again."); };
    else if (!host.isInviting() && addresses.size() == 1)
        chooseNetwork(addresses.first());
    else if (!host.isInviting() && last && addresses.contains(last->address.toString()))
        chooseNetwork(last->address.toString());
    showInvitation();
}

InviteDialog::~InviteDialog() = default;

void InviteDialog::chooseNetwork(const QString& address) {
    if (!m_host.isInviting() || !m_host.invitation().endpoint.isAt(address))
        m_failure = inviteOn(m_host, address);
    showInvitation();
}

void InviteDialog::showInvitation() {
    const bool open = m_host.isInviting();
    const phones::Invitation& invitation = m_host.invitation();
    const auto network =
        std::ranges::find_if(m_addresses, [&](const QString& each) { return invitation.endpoint.isAt(each); });
    m_ui->networkBox->setCurrentIndex(network == m_addresses.end() ? -1
                                                                   : static_cast<int>(network - m_addresses.begin()));
    // Until now, whoever is seated at the screen has not been asked. Guests who are there already keep them.
    if (open && !invitation.hostPart && m_room.guests().isEmpty())
        takeHostPart();
    m_ui->playsBox->setChecked(invitation.hostPart ? invitation.hostPart->plays : open);
    m_ui->hostName->setText(invitation.hostPart.value_or(HostPart()).name);
    m_ui->qrCode->setPaint(
        [rows = open ? phones::qrCodeOf(m_host.link()) : QList<QList<bool>>()](QPainter& painter, const QRectF& rect) {
            if (!rows.isEmpty())
                paintQrCode(painter, rect, rows);
        });
    m_ui->addressLabel->setText(open ? invitation.endpoint.authority() : QString());
    m_ui->codeLabel->setText(open ? tr("Room code: %1").arg(invitation.code) : QString());
    m_ui->lockBox->setChecked(invitation.isLocked);
    m_ui->typeLabel->setVisible(open);
    for (QWidget* control :
         QWidgetList{m_ui->copyButton, m_ui->playsBox, m_ui->hostName, m_ui->lockBox, m_ui->stopButton})
        control->setEnabled(open);
    showGuests();
    showClaim();
}

void InviteDialog::suggestHostName(const QString& name) {
    if (!name.isEmpty())
        m_ui->hostName->setPlaceholderText(name);
}

void InviteDialog::takeHostPart() {
    const bool plays = m_ui->playsBox->isChecked();
    const QString typed = m_ui->hostName->text().trimmed();
    m_host.setHostPart(plays, plays && typed.isEmpty() ? m_ui->hostName->placeholderText() : typed);
}

void InviteDialog::showClaim() {
    const std::optional<Guest> guest = m_host.reception().claimed();
    m_claimShown = guest ? std::optional(guest->id) : std::nullopt;
    m_ui->claim->setVisible(guest.has_value());
    m_ui->claimLabel->setStatus(Tone::Info, guest ? describeClaim(guest->name) : QString());
}

void InviteDialog::removeGuest() {
    const GuestId guest = chosenGuest()->id;
    // Or the next guest would move up under the second click of a double one.
    m_ui->guestList->setCurrentItem(nullptr);
    m_room.remove(guest);
}

void InviteDialog::askToStop() {
    const auto stop = [this] {
        m_host.stop();
        reject();
    };
    if (!m_room.session() || !m_room.session()->isUnderWay())
        return stop();
    askQuestion(this, tr("Stop inviting in the middle of a game?"),
                tr("The phones are sent away, and cannot come back to this game."),
                {{tr("Stop inviting"), stop, true}});
}

std::optional<StandIn> InviteDialog::standInFor(const Guest& guest) const {
    return m_room.session() ? m_room.session()->standInFor(guest.id) : std::nullopt;
}

QString InviteDialog::stateOf(const Guest& guest) const {
    if (const StandIn standIn = standInFor(guest).value_or(StandIn::Nobody); standIn != StandIn::Nobody)
        return standIn == StandIn::Screen ? tr("away, played at this screen") : tr("away, played by a computer");
    if (guest.isAway)
        return tr("away, seat kept");
    return m_room.session() && !m_room.session()->hasPlaceFor(guest.id) ? tr("watching") : tr("on a phone");
}

void InviteDialog::showGuests() {
    QListWidget& list = *m_ui->guestList;
    const QList<Guest>& guests = m_room.guests();
    while (list.count() > guests.size())
        delete list.item(list.count() - 1);
    for (int row = 0; row < guests.size(); ++row) {
        QListWidgetItem* item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        const QString text = guests[row].name + '\n' + stateOf(guests[row]);
        if (item->text() != text) {
            item->setText(text);
            item->setIcon(iconOf(guests[row]));
        }
    }
    m_ui->countLabel->setText(guests.isEmpty() ? tr("Nobody has joined yet")
                                               : tr("%n guest(s)", nullptr, static_cast<int>(guests.size())));

    if (m_failure)
        m_ui->helpLabel->setStatus(Tone::Bad, (*m_failure)());
    else if (!m_host.isInviting())
        m_ui->helpLabel->setStatus(Tone::Info,
                                   tr("This computer is on several networks. Choose the one that the phones are on."));
    else
        m_ui->helpLabel->setStatus(
            Tone::Info,
            tr("If this computer's firewall asks about Madang, allow it on private networks (port %1). A phone must be on this Wi-Fi, and not on mobile data, a guest network or a VPN.")
                .arg(m_host.invitation().endpoint.port));
    m_ui->helpLabel->setVisible(m_failure || std::ranges::all_of(guests, &Guest::isAway));
    updateButtons();
}

const Guest* InviteDialog::chosenGuest() const {
    const int row = m_ui->guestList->currentRow();
    return !m_ui->guestList->selectedItems().isEmpty() && row >= 0 && row < m_room.guests().size()
               ? &m_room.guests()[row]
               : nullptr;
}

void InviteDialog::updateButtons() {
    const Guest* guest = chosenGuest();
    m_ui->screenButton->setVisible(guest && guest->isAway && standInFor(*guest));
    m_ui->computerButton->setVisible(guest && guest->isAway && standInFor(*guest));
    m_ui->removeButton->setVisible(!m_room.guests().isEmpty());
    m_ui->removeButton->setEnabled(guest != nullptr);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_room.guests().isEmpty());
}

} // namespace madang
