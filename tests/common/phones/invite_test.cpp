#include "app/invite/inviter.h"
#include "phones/networks.h"
#include "support/suite.h"
#include "support/test_phone.h"
#include <QAbstractButton>
#include <QListWidget>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#endif

using namespace madang;
using namespace madang::phones;
using namespace madang::test;

namespace {

QString openInvite(const WindowDriver& app) {
    app.press("Ctrl+Shift+I");
    return "http://" + app.text("addressLabel") + "/#" + app.text("codeLabel").right(5);
}

QString freeAddress() {
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return "127.0.0.1:" + QString::number(server.serverPort());
}

#ifdef QT_DBUS_LIB
/// Stands for a desktop's services, and notes who asks them for what.
struct DesktopServices : QDBusVirtualObject {
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& /*connection*/) override {
        requests << message.interface() + '.' + message.member() + ' ' + message.signature();
        caller = message.service();
        return true;
    }

    QStringList requests;
    QString caller;
};
#endif

} // namespace

class InviteTest : public QObject {
    Q_OBJECT

private slots:
    void nothingListensUntilInvite() {
        const WindowDriver app;
        QVERIFY(!app.window().room().isOpen());
        const TestPhone guest(openInvite(app), "Ann");
        QVERIFY(app.text("addressLabel").startsWith("127.0.0.1:"));
        QCOMPARE(app.text("countLabel"), "1 guest");
        QCOMPARE(app.find<QAbstractButton>("guestsButton").text(), "Phones: 1");
        app.click("stopButton");
        QVERIFY(guest.isCutOff());
        QVERIFY(!app.find<QWidget>("guestsButton").isVisible());
    }

    void aDoubleClickRemovesOneGuest() {
        const WindowDriver app;
        const QString link = openInvite(app);
        const TestPhone ann(link, "Ann");
        const TestPhone bo(link, "Bo");
        app.find<QListWidget>("guestList").setCurrentRow(0);
        QTest::mouseClick(&app.find<QWidget>("removeButton"), Qt::LeftButton);
        QTest::mouseDClick(&app.find<QWidget>("removeButton"), Qt::LeftButton);
        QCOMPARE(app.window().room().guests().size(), 1);
        QTRY_COMPARE(ann.text("why"), "removed");
    }

    void theHostAnswersAClaimInTheDialogOrTheWindow() {
        const WindowDriver app;
        const QString link = openInvite(app);
        TestPhone(link, "Ann").drop();
        TestPhone fresh(link);
        fresh.knock();
        QTRY_VERIFY_WITH_TIMEOUT(!fresh.screen()["away"].toArray().isEmpty(), 30'000);
        const QJsonObject claim{{"type", "claim"}, {"guest", fresh.screen()["away"][0]["id"]}};
        fresh.ask(claim);
        app.click("denyButton");
        QTRY_VERIFY(!fresh.refusal().isEmpty());
        app.press("Esc");
        fresh.ask(claim);
        app.follow("Yes, let them in");
        QTRY_COMPARE(fresh.text("name"), "Ann");
        QVERIFY(!app.notices().contains("Ann"));
    }

    void theCodeFollowsANewAddressButNotOneThatWasPassedOver() {
        const WindowDriver app;
        Room room;
        const QString passedOver = freeAddress();
        QStringList addresses{freeAddress(), passedOver};
        Inviter inviter({room, {}, [&] { return addresses; }, &app.window(), app.window().cast()});
        QStringList told;
        connect(&inviter, &Inviting::noticed, [&](const Notice& notice) { told << notice.text(); });
        const QUrl link(*inviter.inviteAt(addresses.first()));
        const TestPhone ann(link.toString(), "Ann");

        addresses = {passedOver};
        app.letTimePass();
        app.letTimePass();
        QCOMPARE(told.size(), 1);
        QVERIFY(told.last().contains("left the network"));

        addresses << freeAddress();
        app.letTimePass();
        QVERIFY(told.last().contains("new address"));
        TestPhone again("http://" + addresses.last() + "/#" + link.fragment());
        again.knock();
        QCOMPARE(again.screen()["away"][0]["name"], "Ann");
    }

    void networksAreToldApart() {
        QCOMPARE(kindOf(QNetworkInterface::Wifi, "wlp3s0"), NetworkKind::WiFi);
        QCOMPARE(kindOf(QNetworkInterface::Ethernet, "enp2s0"), NetworkKind::Cable);
        for (const char* name : {"docker0", "virbr0", "vEthernet (WSL)", "tailscale0"})
            QCOMPARE(kindOf(QNetworkInterface::Ethernet, name), NetworkKind::Virtual);
    }

    void theComputerStaysAwakeWhileGuestsAreThere() {
#ifdef QT_DBUS_LIB
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty())
            QSKIP("There is no dbus-daemon");
        const QTemporaryDir folder;
        QProcess daemon;
        daemon.start("dbus-daemon",
                     {"--session", "--nofork", "--print-address", "--address=unix:dir=" + folder.path()});
        QVERIFY(daemon.waitForReadyRead());
        const QByteArray address = daemon.readLine().trimmed();
        const QByteArray usual = qgetenv("DBUS_SESSION_BUS_ADDRESS");
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        const auto tidy = qScopeGuard([&] {
            qputenv("DBUS_SESSION_BUS_ADDRESS", usual);
            QDBusConnection::disconnectFromBus("desktop");
            daemon.kill();
            daemon.waitForFinished();
        });
        QDBusConnection bus = QDBusConnection::connectToBus(address, "desktop");
        DesktopServices desktop;
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver") &&
                bus.registerService("org.freedesktop.PowerManagement"));
        QVERIFY(bus.registerVirtualObject("/org/freedesktop", &desktop, QDBusConnection::SubPath));

        const WindowDriver app;
        TestPhone ann(invite(app), "Ann");
        QTRY_COMPARE(desktop.requests, (QStringList{"org.freedesktop.ScreenSaver.Inhibit ss",
                                                    "org.freedesktop.PowerManagement.Inhibit.Inhibit ss"}));
        QVERIFY(bus.interface()->isServiceRegistered(desktop.caller).value());
        ann.send({{ "type", "leave" }});
        QTRY_VERIFY(!bus.interface()->isServiceRegistered(desktop.caller).value());
#else
        QSKIP("This build has no Qt D-Bus");
#endif
    }
};

MADANG_SUITE(InviteTest)
#include "invite_test.moc"
