#pragma once

#include "core/storage/files.h"
#include "phones/gate.h"
#include "phones/invitation.h"
#include "phones/messages.h"
#include <QDeadlineTimer>
#include <QThreadPool>
#include <QTimer>

namespace madang::phones {

/// Lets phones into a room and keeps them up to date: the room code, joining, coming back, and taps.
class Host : public QObject {
    Q_OBJECT

public:
    /// The invitation is kept in that file until stop(). With no path it is not kept.
    Host(Room& room, QString path, QObject* parent = nullptr);
    ~Host() override;

    /// Where the invitation that was never stopped was made, if there is one.
    std::optional<Endpoint> lastEndpoint() const;
    /// Goes on with that invitation, if there is one. It returns the system's reason if it cannot listen.
    [[nodiscard]] std::optional<QString> invite(const Endpoint& wanted);
    /// Closes the port, and forgets the guests.
    void stop();

    bool isInviting() const { return m_gate != nullptr; }
    const Invitation& invitation() const { return m_invitation; }
    QString link() const { return "http://" + m_invitation.endpoint.authority() + "/#" + m_invitation.code; }
    /// Nobody new gets into a locked room, but guests still come back.
    void setLocked(bool locked);

signals:
    void joined();
    void notKept(const madang::FileError& error);

private:
    /// How far one connection has come.
    struct Visit {
        Line* line;
        Character suggested;
        std::optional<GuestId> guest = {};
        QString secret = {}; ///< offered once the code was right
        std::optional<Refusal> refusal = {};
        bool hasGreeted = false;
        bool isUpToDate = false;
    };

    Visit* visitOn(const Line* line);
    void admit(Line* line);
    void take(Visit& visit, const QJsonObject& message);
    void greet(Visit& visit, const QString& code, const QString& secret);
    std::optional<Refusal> checkCode(const QHostAddress& from, const QString& code);
    std::optional<Refusal> checkRoom() const;
    void join(Visit& visit, const QString& typed, Character face);
    void sendAway(std::optional<GuestId> guest, Farewell farewell);
    void noteClosed(const Line* line);
    void showDisplaysSoon();
    void showSomeDisplays();
    void showDisplay(const Visit& visit);
    void keep();

    Room& m_room;
    QString m_path;
    Invitation m_invitation;
    std::unique_ptr<Gate> m_gate;
    std::list<Visit> m_visits;
    QList<std::pair<QHostAddress, QDeadlineTimer>> m_wrongCodes; ///< of the last minute
    int m_lastSuggestion = 0;
    QTimer m_showing;
    QThreadPool m_disk; ///< one thread, so that writes land in order
};

} // namespace madang::phones
