#include "games/bingo/words/bingo_phones.h"

#include "games/bingo/words/bingo_words.h"
#include "games/bingo/words/phone_card.h"

namespace madang::bingo {
namespace {

/// A seat at a table of Bingo, on a phone. A tap is the number of an entry.
struct BingoPhone {
    Q_DECLARE_TR_FUNCTIONS(BingoPhone)

public:
    static QStringList linesOf(const SeatedPlayers& seated, const Event& call) { return {describe(seated, call)}; }
    static QString verdict(const SeatedPlayers& seated, const View& view) { return verdictOn(seated, view); }

    static void fill(PhoneDisplay& display, const View& view, const PhonePlace& place) {
        if (!place.seat)
            return;
        const Card card = *view.cards[*place.seat];
        display.standing = tr("Lines: %1 of %2").arg(*view.linesOf(*place.seat)).arg(view.terms.target);
        if (place.isAsked)
            display.note = askForCall(view.pool);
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
