#pragma once

#include "support/window_driver.h"
#include <QJsonObject>
#include <QUrl>
#include <QWebSocket>

namespace madang {

namespace test {

/// A guest's browser, as far as the host can tell: a real socket on 127.0.0.1.
class TestPhone : public QObject {
public:
    /// It connects, and says nothing yet.
    explicit TestPhone(const QString& link);
    /// It joins too.
    TestPhone(const QString& link, const QString& name, const QString& language = "en");
    ~TestPhone() override;

    /// Types the code.
    void knock(const QString& language = "en");
    void send(const QJsonObject& message);
    /// Sends it, and waits for the answer, or else for the next screen.
    QJsonObject ask(const QJsonObject& message);
    /// As a reload does: the line drops without a word, and a new one shows the secret.
    void reconnect();
    void drop() { m_socket->abort(); }
    QWebSocket& socket() { return *m_socket; }
    bool isCutOff() const;

    const QJsonObject& screen() const { return m_screen; }
    QString text(const char* part) const { return m_screen[part].toString(); }
    /// What can be pressed: the cells, and then the buttons.
    QList<int> taps() const;
    QJsonObject tapMessage(int tap) const {
        return {{"type", "tap"}, {"question", m_screen["question"]}, {"tap", tap}};
    }
    void tap(int tap);
    /// Why the last name, claim or tap was refused.
    QString refusal() const { return m_answer["text"].toString(); }

private:
    void open();

    QUrl m_link;
    std::unique_ptr<QWebSocket> m_socket;
    QString m_secret;
    QJsonObject m_screen;
    QJsonObject m_answer;
    int m_screens = 0;
    int m_answers = 0;
};

/// The link.
QString invite(const WindowDriver& app);
/// Waits, and ends the test program if that never comes true.
void waitUntil(const std::function<bool()>& holds, const char* what);

/// The phones press things at random, now and then twice or just as their line drops, until the game on the current
/// tab is over. End is pressed at the screen, so that nothing waits to be read. No tap may make two moves.
void playByPhone(const WindowDriver& app, const QList<TestPhone*>& phones, std::uint64_t seed);

} // namespace test

} // namespace madang
