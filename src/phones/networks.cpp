#include "phones/networks.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace madang::phones {
namespace {

struct NetworkWords {
    Q_DECLARE_TR_FUNCTIONS(NetworkWords)
};

} // namespace

NetworkKind kindOf(QNetworkInterface::InterfaceType type, const QString& name) {
    static const QRegularExpression virtualNames(
        "^(docker|podman|br-|veth|virbr|lx[cd]br|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)",
        QRegularExpression::CaseInsensitiveOption);
    if (type == QNetworkInterface::Virtual || type == QNetworkInterface::Ppp || name.contains(virtualNames))
        return NetworkKind::Virtual;
    if (type == QNetworkInterface::Wifi)
        return NetworkKind::WiFi;
    return type == QNetworkInterface::Ethernet ? NetworkKind::Cable : NetworkKind::Other;
}

NetworkKind kindOfNetworkAt(const QString& address) {
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        if (std::ranges::count(network.addressEntries(), QHostAddress(address), &QNetworkAddressEntry::ip) > 0)
            return kindOf(network.type(), network.humanReadableName());
    }
    return NetworkKind::Other;
}

QString nameOf(NetworkKind kind) {
    return std::array{NetworkWords::tr("Wi-Fi"), NetworkWords::tr("Cable"), NetworkWords::tr("Network"),
                      NetworkWords::tr("Virtual or VPN")}
        .at(static_cast<int>(kind));
}

QStringList localAddresses() {
    if (qEnvironmentVariableIsSet("MADANG_INVITE_ADDRESS"))
        return qEnvironmentVariable("MADANG_INVITE_ADDRESS").remove(' ').split(',', Qt::SkipEmptyParts);
    QMultiMap<NetworkKind, QString> addresses;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        if (!network.flags().testFlag(QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                addresses.insert(kindOf(network.type(), network.humanReadableName()), entry.ip().toString());
        }
    }
    return addresses.values();
}

} // namespace madang::phones
