#include "phones/endpoint.h"

#include <QNetworkInterface>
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

QStringList localAddresses() {
    if (qEnvironmentVariableIsSet("MADANG_INVITE_ADDRESS"))
        return qEnvironmentVariable("MADANG_INVITE_ADDRESS").remove(' ').split(',', Qt::SkipEmptyParts);
    QStringList addresses;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        if (!network.flags().testFlag(QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                addresses << entry.ip().toString();
        }
    }
    return addresses;
}

} // namespace madang::phones
