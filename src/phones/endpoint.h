#pragma once

#include <QHostAddress>
#include <optional>

namespace madang::phones {

/// Where phones reach the host.
struct Endpoint {
    /// From "ADDRESS" or "ADDRESS:PORT". Empty unless it is the number of one particular address.
    static std::optional<Endpoint> fromText(const QString& text);

    /// As a browser writes it in the Host header.
    QString authority() const;

    /// Whether inviting at this "ADDRESS" or "ADDRESS:PORT" could have led here.
    bool isAt(const QString& text) const;

    QHostAddress address;
    quint16 port = 0; ///< 0 for any that is free
};

} // namespace madang::phones
