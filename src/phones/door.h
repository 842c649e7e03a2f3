#pragma once

#include "phones/invitation.h"
#include "phones/messages.h"
#include <QDeadlineTimer>

namespace madang::phones {

/// Decides who knows the way in: by the key of the scanned link, or by a typed code, which has a limit on wrong tries.
class Door {
public:
    /// Empty for someone who may come in.
    std::optional<Refusal> knock(const Invitation& invitation, const QHostAddress& from, const QString& code,
                                 const QString& key);

private:
    QList<std::pair<QHostAddress, QDeadlineTimer>> m_wrongCodes; ///< of the last minute
};

/// On one line, no longer than a name may be, and without the invisible marks that could turn the text around it.
QString cleanName(QString name);

/// Why that guest, or else a newcomer, cannot have this name and face.
std::optional<Refusal> checkProfile(const Room& room, std::optional<GuestId> asker, const QString& name,
                                    Character face);

} // namespace madang::phones
