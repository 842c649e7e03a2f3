#include "widgets/table/guest_notices.h"

#include <QAction>

namespace madang {
namespace {

struct GuestNotices {
    Q_DECLARE_TR_FUNCTIONS(GuestNotices)
};

Notice noticeOfMissingGuest(TableSession& table) {
    // Asked again when it is pressed, because a notice with the same words is not replaced.
    const auto standIn = [&table](StandIn who) {
        return [&table, who] {
            if (const std::optional<int> seat = table.missingSeat())
                table.setStandIn(*table.game().players()[*seat].guest, who);
        };
    };
    return {Tone::Info,
            [&table] { return table.missingSeat() ? table.describeMissing() : QString(); },
            {{[] { return GuestNotices::tr("Play it here"); }, standIn(StandIn::Screen)},
             {[] { return GuestNotices::tr("Give it to a computer"); }, standIn(StandIn::Computer)}}};
}

} // namespace

Notice noticeOfGuestsElsewhere(Session& session) {
    return {Tone::Info,
            [] { return GuestNotices::tr("The guests' phones show another game."); },
            {{[] { return GuestNotices::tr("Ask them over"); }, [&session] { session.askOver(); }}}};
}

std::optional<Notice> noticeOfGuests(TableSession& table, QAction& newGame) {
    const Room* room = table.room();
    if (!room)
        return std::nullopt;
    const bool seatsSome = room->hasGuestsAt(table);
    if (room->session() && !table.hasThePhones() && (seatsSome || table.game().isUntouched()))
        return noticeOfGuestsElsewhere(table);
    if (table.missingSeat())
        return noticeOfMissingGuest(table);
    if (room->guests().isEmpty() || seatsSome)
        return std::nullopt;
    return Notice{Tone::Info,
                  [] { return GuestNotices::tr("The guests are not in this game."); },
                  {{[] { return GuestNotices::tr("Seat them"); }, [&newGame] { newGame.trigger(); }}}};
}

} // namespace madang
