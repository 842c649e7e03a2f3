#pragma once

#include "app/inviting.h"
#include "core/clock.h"
#include "phones/host.h"
#include "phones/keep_awake.h"
#include <QPointer>

namespace madang {

class InviteDialog;

/// Invites phones for the window: the host, the dialog that shows it, and what the host is told meanwhile.
class Inviter : public Inviting {
    Q_OBJECT

public:
    explicit Inviter(const Needs& needs);
    ~Inviter() override;

    void showDialog() override;
    Result<QString, Phrase> inviteAt(const QString& address) override;

private:
    void askAboutClaim();
    void stayAwakeForGuests();
    void watchAddress();
    void followAddress();

    Needs m_needs;
    phones::Host m_host;
    Alarm m_addressWatch;
    QStringList m_addresses; ///< as they were last seen
    bool m_hasLostAddress = false;
    std::optional<phones::KeepAwake> m_awake;
    QPointer<InviteDialog> m_dialog;
};

} // namespace madang
