#include "games/race/words/race_phones.h"

#include "games/race/words/race_words.h"

namespace madang::race {
namespace {

/// Flying Chess on a phone. A tap at the wheel is a place among its choices.
struct RacePhone {
    Q_DECLARE_TR_FUNCTIONS(RacePhone)

public:
    static QStringList linesOf(const SeatedPlayers& seated, const Event& event) { return describe(seated, event); }

    static QString verdict(const SeatedPlayers& seated, const View& view) {
        return seated.verdictOn(view.position.scores());
    }

    static void fill(PhoneDisplay& display, const View& view, const PhonePlace& place) {
        using Look = PhoneDisplay::Key::Look;
        const Position& position = view.position;
        if (place.seat)
            display.standing = tr("Square %1").arg(position.squares[*place.seat]);
        display.lines << place.seated.listOf(position.scores());
        if (place.isAsked && !position.chooser)
            display.buttons = {{tr("Roll the die"), Tap{}, Look::Warm}};
        if (!place.isAsked || !position.chooser)
            return;
        display.note = tr("Lucky wheel: pick whom to swap with or bomb.");
        for (const Move choice : choicesAt(position)) {
            const Tap tap{static_cast<int>(display.buttons.size())};
            display.buttons.append({describeChoice(place.seated, position, choice, view.rules), tap,
                                    choice.kind == Move::Kind::Bomb ? Look::Hot : Look::Plain});
        }
    }

    static Choice choiceOf(Tap tap, const View& view) {
        const Move move = choicesAt(view.position).value(static_cast<int>(tap), {Move::Kind::Roll});
        return {move.kind, move.value};
    }
};

} // namespace

void welcomeGuests(TableSession& table, Room& room, RaceGame& game) {
    table.welcome(room, game, std::make_unique<PhoneGameOf<RaceGame, RacePhone>>(game));
}

} // namespace madang::race
