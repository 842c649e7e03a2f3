#include "games/bingo/words/bingo_phones.h"

#include "games/bingo/words/bingo_words.h"
#include "games/bingo/words/phone_card.h"

namespace madang::bingo {
namespace {

/// A seat at a table of Bingo, on a phone. A tap is the number of an entry.
struct BingoPhone {
    Q_DECLARE_TR_FUNCTIONS(BingoPhone)

public:
    static int moverOf(const Event& call) { return call.caller(); }
    static QString verdict(const SeatedPlayers& seated, const View& view) { return verdictOn(seated, view); }

    static QList<PhoneDisplay::Remark> newsOf(const Event& call, const PhonePlace& place) {
        return {place.remarkOn(call.caller(), describe(place.seated, call))};
    }

    static void fill(PhoneDisplay& display, const View& view, const QList<Event>& recent, const PhonePlace& place) {
        display.subtitle = tr("Bingo");
        display.help = {tr("Take turns calling something from your own card. It is marked on every card that has it."),
                        tr("A line is a full row, column or diagonal. The first to have %n line(s) wins.", nullptr,
                           view.terms.target)};
        QList<int> calls;
        for (int number = view.pool.size(); number > 0; --number) {
            if (view.position.called.contains(number))
                calls << number;
        }
        showCalls(display, calls, view.pool);
        for (int seat = 0; seat < place.seated.size(); ++seat) {
            if (const std::optional<int> lines = view.linesOf(seat))
                display.scores.append({place.remarkOn(seat, place.seated.name(seat)), *lines});
        }
        if (!recent.isEmpty())
            display.note = describe(place.seated, recent.last());
        if (!place.seat)
            return;
        const Card card = *view.cards[*place.seat];
        const QString lines = tr("Lines: %1 of %2").arg(*view.linesOf(*place.seat)).arg(view.terms.target);
        display.buttons = {{place.isAsked ? askForCall(view.pool) + '\n' + lines : lines}};
        showCard(display, card, view.pool, card.marks(view.position.called), [&](int cell) {
            const int number = card.numberAt(cell);
            return place.isAsked && !view.position.called.contains(number) ? std::optional(Tap{number}) : std::nullopt;
        });
    }

    static Choice choiceOf(Tap tap, const View& /*view*/) { return {static_cast<int>(tap)}; }
};

} // namespace

void welcomeGuests(TableSession& table, Room& room, BingoGame& game) {
    table.welcome(room, game, std::make_unique<PhoneGameOf<BingoGame, BingoPhone>>(game));
}

} // namespace madang::bingo
