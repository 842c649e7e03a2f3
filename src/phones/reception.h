#pragma once

#include "phones/door.h"
#include <QTimer>
#include <list>

namespace madang::phones {

class Line;

/// Deals with the phones that are connected: it lets them join or come back, passes their taps on, and keeps each up to
/// date in its own language.
class Reception : public QObject {
    Q_OBJECT

public:
    /// It keeps the invitation's passes in step with the room.
    Reception(Room& room, Invitation& invitation, QObject* parent = nullptr);

    void admit(Line* line);
    void sendEveryoneAway(Farewell farewell);
    /// For when the lines are about to be cut without a word.
    void forgetLines() { m_visits.clear(); }
    void showDisplaysSoon();

    /// A guest who is away, and whom someone in another browser says that they are. The host has to answer.
    std::optional<Guest> claimed() const;
    void answerClaim(GuestId guest, bool grants);

signals:
    void joined();
    void passesChanged();
    void claimsChanged();

private:
    /// How far one connection has come.
    struct Visit {
        Line* line;
        Character suggested;
        Language language = Language::English;
        std::optional<GuestId> guest = {};
        QString secret = {}; ///< offered once the code was right
        std::optional<Refusal> refusal = {};
        std::optional<GuestId> claim = {};
        bool hasGreeted = false;
        bool isUpToDate = false;
    };

    Visit* visitOn(const Line* line);
    void take(Visit& visit, const QJsonObject& message);
    void greet(Visit& visit, const QJsonObject& hello);
    void seat(Visit& visit, GuestId guest);
    std::optional<Refusal> checkRoom() const;
    std::optional<Refusal> join(Visit& visit, const QString& name, Character face);
    std::optional<Refusal> claim(Visit& visit, std::optional<GuestId> guest);
    std::optional<Refusal> tap(GuestId guest, Question question, Tap tap);
    QList<Guest> claimable() const;
    void sendAway(GuestId guest, Farewell farewell);
    void noteRemoved(GuestId guest);
    void noteClosed(const Line* line);
    void showSomeDisplays();
    void showDisplay(const Visit& visit);

    Room& m_room;
    Invitation& m_invitation;
    Door m_door;
    std::list<Visit> m_visits;
    QMap<GuestId, std::pair<Question, Tap>> m_lastTaps; ///< that were taken
    int m_lastSuggestion = 0;
    QTimer m_showing;
};

} // namespace madang::phones
