#pragma once

#include "core/table/table_session.h"
#include "support/manual_clock.h"
#include "support/taps.h"

namespace madang::test {

/// A game with guests at its table, in sight of the host, with no widget or socket. It shows every event at once.
template <class Game>
struct GuestParty {
    /// `welcome` is the game's welcomeGuests().
    explicit GuestParty(void (*welcome)(TableSession&, Room&, Game&)) {
        welcome(table, room, game);
        table.showing().setSight(Showing::Sight::Clear);
        QObject::connect(&game, &TurnModel::cameToRest, &table.showing(), &Showing::catchUp);
        QObject::connect(&game, &Model::finished, &game, [this](const GameResult& result) { results << result; });
        room.open({});
    }

    Guest join(const QString& name) {
        const Guest guest{static_cast<GuestId>(qHash(name) % INT_MAX), name};
        room.add(guest);
        return guest;
    }

    PhoneDisplay displayOf(const Guest& guest) const { return room.displayFor(guest, Language::English); }

    /// Presses the first thing that the guest's phone offers, if there is one.
    void tapFirst(const Guest& guest) {
        const PhoneDisplay display = displayOf(guest);
        room.tap(guest.id, display.question, tapsOn(display).value(0));
    }

    Room room;
    Cast cast;
    ManualClock clock;
    Game game{Chance(1)};
    TableSession table{game, cast, clock};
    QList<GameResult> results;
};

} // namespace madang::test
