#pragma once

#include "core/guests/room.h"
#include "phones/endpoint.h"

namespace madang::phones {

/// 128 bits that only one guest and the host know, in hexadecimal.
QString freshSecret();

/// All that lets the same phones find the same seats, also after the host has been killed.
struct Invitation {
    /// A guest, and what proves that a phone is theirs.
    struct Pass {
        QString secret;
        Guest guest;
    };

    /// With a new room code and key.
    static Invitation fresh();
    /// Its guests are all away. Empty if the file is missing or damaged.
    static std::optional<Invitation> load(const QString& path);
    QByteArray toBytes() const;

    Endpoint endpoint;
    QString code; ///< to type
    QString key;  ///< in the link that is scanned. Nobody could guess it, so it needs no limit on tries
    std::optional<HostPart> hostPart;
    bool isLocked = false;
    QList<Pass> passes;
};

} // namespace madang::phones
