#pragma once

#include "app/inviting.h"
#include "phones/host.h"
#include <QPointer>

namespace madang {

class InviteDialog;

/// Invites phones for the window: the host, and the dialog that shows it.
class Inviter : public Inviting {
    Q_OBJECT

public:
    explicit Inviter(const Needs& needs);
    ~Inviter() override;

    void showDialog() override;
    Result<QString, Phrase> inviteAt(const QString& address) override;

private:
    Needs m_needs;
    phones::Host m_host;
    QPointer<InviteDialog> m_dialog;
};

} // namespace madang
