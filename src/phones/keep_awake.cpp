#include "phones/keep_awake.h"

#include "core/system/system.h"

#include <QUuid>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace madang::phones {

#ifdef QT_DBUS_LIB

// Both services forget a request when its caller leaves the bus, so it has a connection of its own.
KeepAwake::KeepAwake(const QString& reason) : m_connection(QUuid::createUuid().toString()) {
    const QDBusConnection bus =
        QDBusConnection::connectToBus(qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"), m_connection);
    for (QDBusMessage call :
         {QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                         "org.freedesktop.ScreenSaver", "Inhibit"),
          QDBusMessage::createMethodCall("org.freedesktop.PowerManagement", "/org/freedesktop/PowerManagement/Inhibit",
                                         "org.freedesktop.PowerManagement.Inhibit", "Inhibit")}) {
        call.setArguments({QStringLiteral("Madang"), reason});
        bus.send(call);
    }
}

KeepAwake::~KeepAwake() {
    QDBusConnection::disconnectFromBus(m_connection);
}

#else

KeepAwake::KeepAwake(const QString& /*reason*/) {
    os::keepScreenAwake(true);
}
KeepAwake::~KeepAwake() {
    os::keepScreenAwake(false);
}

#endif

} // namespace madang::phones
