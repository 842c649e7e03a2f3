#pragma once

#include "core/phrase.h"
#include "phones/host.h"
#include <QDialog>
#include <memory>

namespace Ui {
class InviteDialog;
}

namespace madang {

/// Empty if the host is now inviting at that address, and otherwise why it is not.
std::optional<Phrase> inviteOn(phones::Host& host, const QString& address);

/// Asks the host about someone who wants this guest's seat.
QString describeClaim(const QString& name);

/// The QR code and the address to type, who has joined, and what the host can do about them.
class InviteDialog : public QDialog {
    Q_OBJECT

public:
    InviteDialog(phones::Host& host, Room& room, const QStringList& addresses, QWidget* parent);
    ~InviteDialog() override;

    /// For a host who plays and types no other. An empty one changes nothing.
    void suggestHostName(const QString& name);

private:
    void chooseNetwork(const QString& address);
    void showInvitation();
    void showGuests();
    void showClaim();
    void takeHostPart();
    void removeGuest();
    void askToStop();
    std::optional<StandIn> standInFor(const Guest& guest) const;
    QString stateOf(const Guest& guest) const;
    const Guest* chosenGuest() const;
    void updateButtons();

    std::unique_ptr<Ui::InviteDialog> m_ui;
    phones::Host& m_host;
    Room& m_room;
    QStringList m_addresses;
    std::optional<GuestId> m_claimShown;
    std::optional<Phrase> m_failure;
};

} // namespace madang
