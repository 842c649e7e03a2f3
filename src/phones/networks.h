#pragma once

#include <QNetworkInterface>

namespace madang::phones {

/// In the order in which they are offered.
enum class NetworkKind { WiFi, Cable, Other, Virtual };

/// Bridges and tunnels call themselves Ethernet, so the name counts too.
NetworkKind kindOf(QNetworkInterface::InterfaceType type, const QString& name);
/// Of the network on which this machine has that address.
NetworkKind kindOfNetworkAt(const QString& address);
QString nameOf(NetworkKind kind);

/// This machine's addresses on local networks by kind, or else those in MADANG_INVITE_ADDRESS, parted by commas.
QStringList localAddresses();

} // namespace madang::phones
