#include "phones/host.h"
#include "phones/limits.h"
#include "phones/line.h"
#include "support/disk.h"
#include "support/mutation.h"
#include "support/suite.h"
#include "support/test_phone.h"
#include <QDir>
#include <QFileInfo>
#include <QTcpSocket>
#include <QTemporaryDir>

using namespace madang;
using namespace madang::phones;
using namespace madang::test;

namespace {

/// One button, which closes its question.
struct CountingSession : Session {
    bool hasPlaceFor(GuestId) const override { return true; }
    void askOver() override {}
    PhoneDisplay displayFor(const Guest& guest) const override {
        return {.name = guest.name, .buttons = {{"Go", Tap{7}}}, .question = static_cast<Question>(taps)};
    }
    void takeTap(const Guest&, Tap) override {
        ++taps;
        emit changed();
    }

    int taps = 0;
};

struct Party {
    Party() { start(); }

    void start() {
        host.reset();
        room = std::make_unique<Room>();
        QObject::connect(room.get(), &Room::changed, &table, [this] { room->moveTo(table); });
        host = std::make_unique<Host>(*room, path());
        QVERIFY(!host->invite({QHostAddress::LocalHost}));
    }
    QString path() const { return home.filePath("invitation.json"); }
    QString link() const { return host->link(); }
    QByteArray authority() const { return host->invitation().endpoint.authority().toUtf8(); }

    std::unique_ptr<QTcpSocket> connect(const QByteArray& bytes = {}) const {
        auto socket = std::make_unique<QTcpSocket>();
        socket->connectToHost(QHostAddress::LocalHost, host->invitation().endpoint.port);
        socket->waitForConnected();
        socket->write(bytes);
        return socket;
    }
    QByteArray answerTo(const QByteArray& request) const {
        const auto socket = connect(request);
        waitUntil([&] { return socket->state() == QAbstractSocket::UnconnectedState; }, "the end of an answer");
        return socket->readAll();
    }
    QByteArray get(const QByteArray& path) const {
        return "GET " + path + " HTTP/1.1\r\nHost: " + authority() + "\r\n";
    }
    QByteArray upgrade() const {
        return get("/ws") +
               "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: bWFkYW5nIG1hZGFuZyAxNg==\r\n";
    }

    QTemporaryDir home;
    CountingSession table;
    std::unique_ptr<Room> room;
    std::unique_ptr<Host> host;
};

QJsonObject hello(const QString& code) {
    return {{"type", "hello"}, {"code", code}};
}

} // namespace

class HostTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheEmbeddedFilesAreServed() {
        const Party party;
        const QByteArray page = party.answerTo(party.get("/") + "\r\n");
        QVERIFY(page.startsWith("HTTP/1.1 200") && page.contains("default-src 'none'") && page.contains("hand.js"));
        for (const char* path : {"/../invitation.json", "/common/icon.svg", "/%2e%2e/x", "//hand.js"})
            QVERIFY(party.answerTo(party.get(path) + "\r\n").startsWith("HTTP/1.1 404"));
        QVERIFY(party.answerTo("POST / HTTP/1.1\r\n\r\n").startsWith("HTTP/1.1 400"));

        qint64 size = 0;
        for (const char* folder : {":/common/phones", ":/common/faces"}) {
            for (const QFileInfo& file : QDir(folder).entryInfoList())
                size += file.size();
        }
        QVERIFY(size > 10'000 && size < 100'000);
    }

    void anotherHostOrOriginIsRefused() {
        const Party party;
        QVERIFY(party.answerTo("GET / HTTP/1.1\r\nHost: other.invalid\r\n\r\n").startsWith("HTTP/1.1 403"));
        QVERIFY(party.answerTo(party.upgrade() + "\r\n").startsWith("HTTP/1.1 403"));
        QVERIFY(party.answerTo(party.upgrade() + "Origin: http://other.invalid\r\n\r\n").startsWith("HTTP/1.1 403"));
    }

    void headersThatAreLongOrSlowAreRefused() {
        const Party party;
        QVERIFY(
            !party.answerTo(party.get("/") + "X: " + QByteArray(largestHeaders, 'x') + "\r\n\r\n").contains(" 200 "));
        QVERIFY(party.answerTo(party.get("/") + "X: " + QByteArray(largestHeaders - 100, 'x') + "\r\n\r\n")
                    .contains(" 200 "));
        QCOMPARE(party.answerTo(party.get("/")), "");
    }

    void oneAddressCannotTakeEveryConnection() {
        const Party party;
        TestPhone guest(party.link(), "Ann");
        std::vector<std::unique_ptr<TestPhone>> others;
        while (std::ssize(others) + 1 < mostConnectionsOfOneAddress)
            others.push_back(std::make_unique<TestPhone>(party.link()));
        QCOMPARE(party.answerTo(party.get("/") + "\r\n"), "");
        guest.tap(7);
        QCOMPARE(party.table.taps, 1);
    }

    void aBadMessageEndsOnlyItsOwnLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("times");
        QTest::newRow("not JSON") << "{" << 1;
        QTest::newRow("a list") << "[]" << 1;
        QTest::newRow("unknown") << R"({"type":"roll"})" << 1;
        QTest::newRow("a tap with no number") << R"({"type":"tap","tap":"7"})" << 1;
        QTest::newRow("an unknown face") << R"({"type":"join","name":"A","face":"../x"})" << 1;
        QTest::newRow("too long") << R"({"type":"tap","tap":1})" + QString(largestMessage, ' ') << 1;
        QTest::newRow("too many") << R"({"type":"tap","tap":1})" << messagesASecond + 1;
    }

    void aBadMessageEndsOnlyItsOwnLine() {
        const QFETCH(QString, text);
        const QFETCH(int, times);
        const Party party;
        TestPhone good(party.link(), "Ann");
        TestPhone bad(party.link(), "Bo");
        for (int sent = 0; sent < times; ++sent)
            bad.socket().sendTextMessage(text);
        QVERIFY(bad.isCutOff());
        good.tap(7);
        QCOMPARE(party.table.taps, 1);
    }

    void aGuestWhoStopsReadingIsDropped() {
        Party party;
        TestPhone slow(party.link(), "Ann");
        const QPointer<Line> line = party.host->findChild<Line*>();
        // No event is processed, so nothing leaves the host.
        const QJsonObject bulk{{"text", QString(100'000, 'x')}};
        for (qint64 sent = 0; sent < 30 * mostBytesWaiting; sent += 100'000)
            line->send(bulk);
        QVERIFY(slow.isCutOff());
        QTRY_VERIFY(!line);
    }

    void wrongCodesAreSlowed() {
        const Party party;
        TestPhone guest(party.link(), "Ann");
        for (int tries = 0; tries < wrongCodesAMinute; ++tries)
            QVERIFY(
                TestPhone(party.link()).ask(hello("AAAAA"))["problem"].toString().startsWith("That is not the code"));
        TestPhone stranger(party.link());
        QVERIFY(stranger.ask(hello(party.host->invitation().code))["problem"].toString().startsWith("Too many"));
        stranger.send({{"type", "join"}, {"name", "Eve"}, {"face", "fox"}});
        QVERIFY(stranger.isCutOff());
        guest.reconnect();
        QCOMPARE(guest.text("name"), "Ann");
        QCOMPARE(TestPhone(party.link()).ask({{"type", "hello"}, {"key", party.host->invitation().key}})["type"],
                 "name");
        QCOMPARE(TestPhone(party.link()).ask({{"type", "hello"}, {"key", freshSecret()}})["type"], "code");
    }

    void aCodeMayBeTypedWideAndSpaced() {
        const Party party;
        QString typed = "\u00A0";
        for (const QChar letter : party.host->invitation().code.toLower())
            typed += QChar(letter.unicode() + 0xFEE0) + QString("\u3000");
        QCOMPARE(TestPhone(party.link()).ask(hello(typed))["type"], "name");
    }

    void aFaceIsItsChoosersAndSurvivesARestart() {
        Party party;
        TestPhone ann(party.link(), "Ann");
        TestPhone bo(party.link(), "Bo");
        QCOMPARE(bo.screen()["taken"], QJsonArray{ann.screen()["profile"]["face"]});
        QCOMPARE(bo.ask({{"type", "join"}, {"name", "Bo"}, {"face", ann.screen()["profile"]["face"]}})["type"],
                 "refused");
        QCOMPARE(bo.ask({{"type", "join"}, {"name", "Bob"}, {"face", "sheep"}})["type"], "taken");
        party.start();
        QCOMPARE(party.room->guests().last().name, "Bob");
        QCOMPARE(party.room->guests().last().face, Character::Sheep);
    }

    void aSeatGoesToAnotherBrowserOnlyIfItsGuestIsAwayAndTheHostAgrees() {
        const Party party;
        TestPhone old(party.link(), "Ann");
        const GuestId ann = party.room->guests().first().id;
        const QJsonObject claim{{"type", "claim"}, {"guest", static_cast<int>(ann)}};
        TestPhone fresh(party.link());
        fresh.knock();
        QCOMPARE(fresh.ask(claim)["type"], "refused");
        old.drop();
        QTRY_COMPARE_WITH_TIMEOUT(fresh.screen()["away"][0]["name"], "Ann", 30'000);

        QCOMPARE(fresh.ask(claim)["type"], "taken");
        party.host->reception().answerClaim(ann, false);
        QTRY_COMPARE(fresh.refusal(), "That seat cannot be yours.");
        QVERIFY(!party.room->isPresent(ann));

        fresh.ask(claim);
        party.host->reception().answerClaim(ann, true);
        QTRY_COMPARE(fresh.text("name"), "Ann");
        old.reconnect();
        QCOMPARE(old.text("type"), "code");
        fresh.reconnect();
        QCOMPARE(fresh.text("name"), "Ann");
    }

    void anInvitationWithoutAKeyIsGivenOne() {
        const QTemporaryDir home;
        put(home.filePath("i"), R"({"version":1,"at":"127.0.0.1:8400","code":"BCDFG","locked":false,"guests":[]})");
        QCOMPARE(Invitation::load(home.filePath("i"))->key.size(), 32);
    }

    void aLockedOrFullRoomTakesOnlyItsOwnGuests() {
        const Party party;
        TestPhone guest(party.link(), "Ann");
        const QJsonObject rightCode = hello(party.host->invitation().code.toLower());
        party.host->setLocked(true);
        TestPhone waiting(party.link());
        QCOMPARE(waiting.ask(rightCode)["shut"], "locked");
        QCOMPARE(waiting.ask({{"type", "join"}, {"name", "Eve"}, {"face", "cat"}})["text"], "The room is locked.");
        guest.reconnect();
        QCOMPARE(guest.text("type"), "screen");
        party.host->setLocked(false);
        QTRY_VERIFY(!waiting.screen().contains("shut"));
        while (party.room->guests().size() < Room::mostGuests)
            party.room->add({});
        QCOMPARE(TestPhone(party.link()).ask(rightCode)["shut"], "full");
    }

    void aBusyTableStillReachesEveryPhone() {
        Party party;
        std::vector<std::unique_ptr<TestPhone>> phones;
        while (phones.size() < 25)
            phones.push_back(std::make_unique<TestPhone>(party.link(), QString::number(phones.size())));
        QTimer changes;
        connect(&changes, &QTimer::timeout, party.room.get(), &Room::displaysChanged);
        changes.start(0);
        ++party.table.taps;
        const QJsonValue next =
            messageOf(party.room->displayFor(party.room->guests().first(), Language::English)).value("question");
        for (const auto& phone : phones)
            QTRY_COMPARE(phone->screen().value("question"), next);
    }

    void namesStayTextAndDiffer() {
        const Party party;
        QCOMPARE(TestPhone(party.link(), " <b>%1</b>\n\u202E민지 ").text("name"), "<b>%1</b> 민지");
        QCOMPARE(TestPhone(party.link(), QString(500, 'x')).text("name").size(), longestName);
        QCOMPARE(TestPhone(party.link(), QString(longestName, 'X')).refusal(), "Another player has this name.");
        for (const QString blank : {" ", "\u200D", "\u3164\u2800", "\uFE0F"})
            QCOMPARE(TestPhone(party.link(), blank).refusal(), "Enter a name.");
    }

    void aTapCountsOnceAndOnlyIfItIsOffered() {
        const Party party;
        TestPhone guest(party.link(), "Ann");
        const QJsonObject tap = guest.tapMessage(7);
        QCOMPARE(guest.ask(guest.tapMessage(8))["type"], "refused");
        QCOMPARE(guest.ask(tap)["type"], "taken");
        QCOMPARE(guest.ask(tap)["type"], "taken");
        QCOMPARE(party.table.taps, 1);
    }

    void guestsFindTheirSeatsUntilInvitingIsStopped() {
        Party party;
        const QString link = party.link();
        TestPhone guest(link, "Ann");
        const GuestId id = party.room->guests().first().id;
        guest.drop();
        QTRY_VERIFY_WITH_TIMEOUT(party.room->find(id)->isAway, 30'000);

        party.start();
        QCOMPARE(party.link(), link);
        // On Windows, Qt does not look at access lists and says that anyone may read any file.
        if (QSysInfo::productType() != "windows")
            QCOMPARE(QFileInfo(party.path()).permissions() & (QFile::ReadGroup | QFile::ReadOther),
                     QFile::Permissions());
        guest.reconnect();
        QVERIFY(!party.room->find(id)->isAway);

        const quint16 port = party.host->invitation().endpoint.port;
        party.host->stop();
        QVERIFY(QTcpServer().listen(QHostAddress::LocalHost, port));
        QTRY_COMPARE(guest.text("type"), "farewell");
        QTRY_VERIFY(!QFileInfo::exists(party.path()));
    }

    void aRemovedGuestsSecretIsWorthless() {
        const Party party;
        TestPhone guest(party.link(), "Ann");
        party.room->remove(party.room->guests().first().id);
        QVERIFY(guest.isCutOff());
        guest.reconnect();
        QCOMPARE(guest.text("type"), "code");
    }

    void onlyOneParticularAddressIsTaken() {
        QCOMPARE(Endpoint::fromText("127.0.0.1:8400")->authority(), "127.0.0.1:8400");
        QCOMPARE(Endpoint::fromText("127.0.0.1")->port, 0);
        for (const char* text : {"", "0.0.0.0", "[::]", "localhost", "127.0.0.1:70000", "127.0.0.1/x", "a@127.0.0.1"})
            QVERIFY2(!Endpoint::fromText(text), text);
    }

    void linesThatHaveEndedLeaveRoomForMore() {
        const Party party;
        for (int visit = 0; visit < mostConnections + 10; ++visit)
            TestPhone(party.link()).send({});
        QCOMPARE(TestPhone(party.link(), "Ann").text("name"), "Ann");
        QTRY_COMPARE(party.host->findChildren<Line*>().size(), 0);
    }

    void aMutatedInvitationIsReadOrPassedOver() {
        const QTemporaryDir home;
        Invitation invitation = Invitation::fresh();
        invitation.endpoint = {QHostAddress::LocalHost, 8400};
        invitation.passes = {{freshSecret(), {GuestId{1}, "Ann"}}};
        Chance chance(1);
        int read = 0;
        for (int round = 0; round < 500; ++round) {
            put(home.filePath("i"), mutated(invitation.toBytes(), "01\" ", chance));
            const std::optional<Invitation> loaded = Invitation::load(home.filePath("i"));
            read += loaded ? 1 : 0;
            // An empty secret or code would let anybody in.
            QVERIFY(!loaded ||
                    (loaded->code.size() == 5 && loaded->passes.value(0, invitation.passes[0]).secret.size() == 32));
        }
        QVERIFY(read > 0 && read < 500);
    }
};

MADANG_SUITE(HostTest)
#include "host_test.moc"
