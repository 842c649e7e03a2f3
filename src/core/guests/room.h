#pragma once

#include "core/guests/session.h"
#include "core/words/language.h"

#include <QPointer>

namespace madang {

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

    const QList<Guest>& guests() const { return m_guests; }
    const Guest* find(std::optional<GuestId> id) const;
    bool isPresent(GuestId id) const { return find(id) && !find(id)->isAway; }
    void add(const Guest& guest);
    void remove(GuestId id);
    void setAway(GuestId id, bool away);

    /// Null while the phones are at none, as they always are in an empty room.
    Session* session() const { return m_session; }
    void moveTo(Session& next);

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
    QList<Guest> m_guests;
    QPointer<Session> m_session;
    std::uint64_t m_movesSoFar = 0;
};

} // namespace madang
