#include "core/table/table_display.h"

#include "core/table/next_table.h"

namespace madang {
namespace {

struct TableDisplay {
    Q_DECLARE_TR_FUNCTIONS(TableDisplay)
};

} // namespace

PhoneDisplay displayAtTable(const TableSession& table, const PhoneGame& game, const Guest& guest) {
    const Showing& showing = table.showing();
    const QList<int>& actors = showing.actors();
    const std::optional<int> seat = seatOfGuest(table.game().players(), guest.id);
    const bool mayTap = seat && showing.isCaughtUp() && !table.game().isHoldingBack();
    const PhonePlace place{seat ? table.seated().seenFrom(*seat) : table.seated(), seat,
                           mayTap && actors.contains(*seat)};

    PhoneDisplay display{.name = seat ? place.seated.players()[*seat].name : guest.name,
                         .face = seat ? place.seated.character(*seat) : guest.face,
                         .newsLabel = seat ? TableDisplay::tr("Since your last turn") : TableDisplay::tr("Just now"),
                         .question = showing.question()};
    if (place.isAsked)
        display.title = place.seated.turnOf(*seat);
    else if (!actors.isEmpty())
        display.title = actors.first() == seat ? TableDisplay::tr("One moment…") : place.seated.turnOf(actors.first());
    game.fill(display, showing.eventsSettled(), place);

    if (actors.isEmpty()) {
        display.title = game.verdict(place);
        display.buttons.clear();
        if (seat)
            display.buttons = {{TableDisplay::tr("Play again"), mayTap ? std::optional(playAgainTap) : std::nullopt}};
    }
    if (!actors.isEmpty() && table.missingSeat() == actors.first())
        display.note = table.describeMissing();
    else if (!seat)
        display.note = TableDisplay::tr("You are watching. If there is a seat in the next game, it is yours.");
    return display;
}

} // namespace madang
