#include "phones/endpoint.h"

#include <QUrl>

namespace madang::phones {

std::optional<Endpoint> Endpoint::fromText(const QString& text) {
    const QUrl url("http://" + text, QUrl::StrictMode);
    const QHostAddress address(url.host());
    const bool isEveryAddress = address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
    if (!url.isValid() || url.authority() != text || !url.userInfo().isEmpty() || address.isNull() || isEveryAddress)
        return std::nullopt;
    return Endpoint{address, static_cast<quint16>(url.port(0))};
}

QString Endpoint::authority() const {
    constexpr int usualForHttp = 80;
    QUrl url;
    url.setHost(address.toString());
    url.setPort(port == usualForHttp ? -1 : port);
    return url.authority();
}

bool Endpoint::isAt(const QString& text) const {
    const std::optional<Endpoint> other = fromText(text);
    return other && other->address == address && (other->port == 0 || other->port == port);
}

} // namespace madang::phones
