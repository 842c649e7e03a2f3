#include "common/support/test_phone.h"

#include "core/turns/turn_model.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace madang {

namespace test {

void waitUntil(const std::function<bool()>& holds, const char* what) {
    if (!QTest::qWaitFor(holds, 60'000))
        qFatal("Waited in vain for %s", what);
}

QString invite(const WindowDriver& app) {
    return *app.window().inviteAt("127.0.0.1:0");
}

TestPhone::TestPhone(const QString& link) : m_link(link) {
    open();
}

TestPhone::TestPhone(const QString& link, const QString& name, const QString& language) : TestPhone(link) {
    knock(language);
    if (ask({{"type", "join"}, {"name", name}, {"face", text("suggested")}})["type"] == "taken")
        waitUntil([this] { return text("type") == "screen"; }, "a display");
}

void TestPhone::knock(const QString& language) {
    m_secret = ask({{"type", "hello"}, {"code", m_link.fragment()}, {"language", language}})["secret"].toString();
}

void TestPhone::tap(int tap) {
    const QJsonObject before = m_screen;
    if (ask(tapMessage(tap))["type"] != "refused")
        waitUntil([&] { return m_screen != before; }, "the next display");
}

TestPhone::~TestPhone() {
    m_socket->disconnect(this);
}

void TestPhone::open() {
    m_socket = std::make_unique<QWebSocket>("http://" + m_link.authority());
    connect(m_socket.get(), &QWebSocket::textMessageReceived, this, [this](const QString& text) {
        const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
        if (message["type"] == "beat")
            return;
        const bool isAnswer = message["type"] == "taken" || message["type"] == "refused";
        (isAnswer ? m_answer : m_screen) = message;
        ++(isAnswer ? m_answers : m_screens);
    });
    m_socket->open(QUrl("ws://" + m_link.authority() + "/ws"));
    waitUntil([this] { return m_socket->state() == QAbstractSocket::ConnectedState; }, "a connection");
}

void TestPhone::send(const QJsonObject& message) {
    m_socket->sendTextMessage(QString::fromUtf8(QJsonDocument(message).toJson(QJsonDocument::Compact)));
    m_socket->flush();
}

QJsonObject TestPhone::ask(const QJsonObject& message) {
    QTest::qWait(60); // to stay under the limit on messages
    const bool getsAnswer = QStringList{"join", "claim", "tap"}.contains(message["type"].toString());
    const int& received = getsAnswer ? m_answers : m_screens;
    const int settled = received;
    send(message);
    waitUntil([&] { return received > settled; }, "an answer");
    return getsAnswer ? m_answer : m_screen;
}

void TestPhone::reconnect() {
    drop();
    open();
    ask({{"type", "hello"}, {"secret", m_secret}});
}

bool TestPhone::isCutOff() const {
    return QTest::qWaitFor([this] { return m_socket->state() == QAbstractSocket::UnconnectedState; }, 5000);
}

QList<int> TestPhone::taps() const {
    QList<int> offered;
    for (const char* part : {"cells", "buttons"}) {
        for (const QJsonValue key : m_screen[part].toArray()) {
            if (key["tap"].isDouble())
                offered << key["tap"].toInt();
        }
    }
    return offered;
}

void playByPhone(const WindowDriver& app, const QList<TestPhone*>& phones, std::uint64_t seed) {
    Chance chance(seed);
    const auto& game = app.model<TurnModel>();
    const auto asked = [&] {
        return std::ranges::find_if(phones, [](const TestPhone* phone) { return !phone->taps().isEmpty(); });
    };
    for (;;) {
        waitUntil(
            [&] {
                app.press("End");
                QTest::qWait(60);
                return game.actors().isEmpty() || asked() != phones.end();
            },
            "a turn");
        if (game.actors().isEmpty())
            return;
        TestPhone& phone = **asked();
        const QJsonObject tap = phone.tapMessage(chance.pick(phone.taps()));
        const int before = game.moveCount();
        const int mishap = chance.below(4);
        phone.send(tap);
        if (mishap == 0)
            phone.reconnect();
        if (mishap <= 1)
            phone.send(tap);
        waitUntil(
            [&] {
                app.press("End");
                return game.moveCount() > before && phone.screen()["question"] != tap["question"];
            },
            "a move");
        if (peopleAmong(game.players()) == game.players().size())
            QCOMPARE(game.moveCount(), before + 1);
    }
}

} // namespace test

} // namespace madang
