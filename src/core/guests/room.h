#pragma once

#include "core/guests/session.h"
#include "core/words/language.h"

#include <QPointer>

namespace madang {

/// How to get into a room, for a screen to show.
struct Signpost {
    QString address;
    QString code;
    QList<QList<bool>> qrCode; ///< its dark squares, row by row
};

/// The guests, and the one session that their phones show. It knows nothing of networks, and is closed and empty until
/// somebody invites.
class Room : public QObject {
    Q_OBJECT

public:
    static constexpr int mostGuests = 60;

    using QObject::QObject;

    bool isOpen() const { return m_open; }
    void open(const QList<Guest>& returning);
    void close();

    /// Whether an invitation was kept, so that inviting again would bring its guests back.
    bool expectsGuestsBack() const { return m_expectsGuestsBack; }
    void expectGuestsBack() { m_expectsGuestsBack = true; }

    /// Empty while nobody new can join.
    const std::optional<Signpost>& signpost() const { return m_signpost; }
    void setSignpost(const std::optional<Signpost>& signpost);

    /// Empty until the host has been asked.
    const std::optional<HostPart>& hostPart() const { return m_hostPart; }
    void setHostPart(const std::optional<HostPart>& part);

    const QList<Guest>& guests() const { return m_guests; }
    const Guest* find(std::optional<GuestId> id) const;
    bool isPresent(GuestId id) const { return find(id) && !find(id)->isAway; }
    void add(const Guest& guest);
    void remove(GuestId id);
    void setAway(GuestId id, bool away);
    void restyle(GuestId id, const QString& name, Character face);

    /// The faces that this guest, or a newcomer, cannot choose. None once all are in use, as they are in a class.
    QList<Character> facesTaken(std::optional<GuestId> asker) const;

    /// Null while the phones are at none, as they always are in an empty room.
    Session* session() const { return m_session; }
    void moveTo(Session& next);
    /// A game that is slow to start must not take the phones from one that was started after it.
    void noteStartAt(const Session& somewhere) { m_lastStart = &somewhere; }
    bool isLastStart(const Session& somewhere) const { return m_lastStart == &somewhere; }

    /// Whether that session has a place for any guest.
    bool hasGuestsAt(const Session& somewhere) const;

    PhoneDisplay displayFor(const Guest& guest, Language language) const;

    /// False, and nothing happens, if that question has closed or the tap is not on the guest's display.
    bool tap(GuestId id, Question question, Tap tap);

signals:
    /// It has opened or closed, something about a guest is different, or the phones have moved.
    void changed();
    /// Comes before changed(). Any guests are those of an earlier launch.
    void opened();
    void removed(madang::GuestId id);
    /// Some phone may have something else to show.
    void displaysChanged();

private:
    void leaveSession();
    void announce();

    bool m_open = false;
    bool m_expectsGuestsBack = false;
    std::optional<HostPart> m_hostPart;
    std::optional<Signpost> m_signpost;
    QList<Guest> m_guests;
    QPointer<Session> m_session;
    const Session* m_lastStart = nullptr; ///< only compared
    std::uint64_t m_movesSoFar = 0;
};

} // namespace madang
