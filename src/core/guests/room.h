#pragma once

#include "core/guests/screen.h"
#include "core/turns/players.h"
#include <QObject>

namespace madang {

/// Someone who has joined from a phone.
struct Guest {
    /// Who plays their seat until they are back.
    enum class StandIn { Nobody, Screen, Computer };

    GuestId id = {};
    QString name;
    Character face = Character::Cat;
    bool isAway = false;
    StandIn standIn = StandIn::Nobody;

    Player asPlayer() const { return {PlayedBy::Person, name, 1, id}; }
};

/// A game that guests can take part in.
class GuestTable {
public:
    virtual ~GuestTable() = default;

    virtual bool isUnderWay() const = 0;
    virtual bool hasPlaceFor(GuestId guest) const = 0;
    /// As of the last event that the window has played.
    virtual Screen screenFor(const Guest& guest) const = 0;
    /// The tap is one that the guest's screen offers just now.
    virtual void takeTap(const Guest& guest, Tap tap) = 0;
};

/// The guests, and the one table that their phones show. It knows nothing of networks, and is closed and empty until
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
    void add(const Guest& guest);
    void remove(GuestId id);
    /// Coming back ends any stand-in's part.
    void setAway(GuestId id, bool away);
    void setStandIn(GuestId id, Guest::StandIn standIn);

    /// The table with the guests at it: they take the computers' seats first, and then the free ones. The seats of
    /// guests who have left are given up, and a computer of that level makes up the numbers.
    Players withGuests(Players table, int mostSeats, PlayedBy filler) const;

    const GuestTable* table() const { return m_table; }
    void setTable(GuestTable* table);

    Screen screenFor(const Guest& guest) const;
    /// False, and nothing happens, if that question has closed or the tap is not on the guest's screen.
    bool tap(GuestId id, Question question, Tap tap);

signals:
    /// It has opened or closed, or something about a guest is different.
    void changed();
    void removed(madang::GuestId id);
    void tableChanged();
    /// Some phone may have something else to show. Tables emit this too.
    void screensChanged();

private:
    void announce();

    bool m_open = false;
    QList<Guest> m_guests;
    GuestTable* m_table = nullptr;
    std::uint64_t m_tablesSoFar = 0;
};

} // namespace madang
