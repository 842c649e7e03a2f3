#include "games/race/words/race_phones.h"

#include "core/words/sentences.h"
#include "games/race/words/race_words.h"

namespace madang::race {
namespace {

/// Flying Chess on a phone. A tap at the wheel is a place among its choices.
struct RacePhone {
    Q_DECLARE_TR_FUNCTIONS(RacePhone)

public:
    static constexpr Rgb meadow = 0xCDE8C4;

    static int moverOf(const Event& event) { return event.effects.first().seat; }

    static QString verdict(const SeatedPlayers& seated, const View& view) {
        return seated.verdictOn(view.position.scores());
    }

    static QList<PhoneDisplay::Remark> newsOf(const Event& event, const PhonePlace& place) {
        QList<PhoneDisplay::Remark> news;
        for (const Effect& effect : event.effects)
            news << place.remarkOn(effect.seat, describe(place.seated, effect));
        return news;
    }

    static void fill(PhoneDisplay& display, const View& view, const QList<Event>& recent, const PhonePlace& place) {
        const Position& position = view.position;
        display.ground = meadow;
        display.subtitle = tr("Flying Chess");
        display.help = help(view.rules);
        for (int seat = 0; seat < position.seats; ++seat) {
            const QString square = QString::number(position.squares[seat]);
            display.track.append(
                {place.remarkOn(seat, position.owesTurn[seat] ? tr("%1 · misses a turn").arg(square) : square),
                 static_cast<double>(position.squares[seat]) / finish, seat == place.seat});
        }
        if (place.isAsked && position.chooser)
            return askAtWheel(display, view, place.seated);
        showLastDie(display, recent, place.seated);
        if (!place.seat || position.isOver())
            return;
        display.note = describeOutlook(position, recent, place);
        showSquaresAhead(display, position.squares[*place.seat]);
        display.buttons = {{tr("Roll the die"), place.isAsked ? std::optional(Tap{}) : std::nullopt}};
    }

    static Choice choiceOf(Tap tap, const View& view) {
        const Move move = choicesAt(view.position).value(static_cast<int>(tap), {Move::Kind::Roll});
        return {move.kind, move.value};
    }

private:
    using Look = PhoneDisplay::Key::Look;

    static QStringList help(HouseRules rules) {
        return {
            tr("Roll the die, and move that far. The first to reach 99 wins."),
            tr("Land on someone, and they go back 6. A mine sends you back 6, a tunnel takes you forward 10, and a pause costs you a turn."),
            rules.bombSendsBackSix
                ? tr("At the lucky wheel, swap places with someone or bomb them back 6.")
                : tr("At the lucky wheel, swap places with someone or bomb them back to the start.")};
    }

    /// What has befallen the owner comes first, because it must not be missed.
    static QString describeOutlook(const Position& position, const QList<Event>& recent, const PhonePlace& place) {
        const int own = *place.seat;
        QStringList sentences;
        for (const Event& event : recent) {
            for (const Effect& effect : event.effects) {
                if (effect.kind != Effect::Kind::Walk && effect.before.squares[own] != effect.after.squares[own])
                    sentences = {describe(place.seated, effect)};
            }
        }
        sentences << (position.owesTurn[own] ? tr("You will miss your next turn.")
                                             : tr("%n square(s) to go.", nullptr, finish - position.squares[own]));
        return runTogether(sentences);
    }

    static void showLastDie(PhoneDisplay& display, const QList<Event>& recent, const SeatedPlayers& seated) {
        for (const Event& event : recent) {
            const Effect& first = event.effects.first();
            if (first.kind != Effect::Kind::Walk)
                continue;
            const QString label = seated.say(first.seat, {tr("You rolled"), tr("%1 rolled")});
            display.trays = {{label, QString::number(first.value), {first.value}}};
        }
    }

    static void showSquaresAhead(PhoneDisplay& display, int from) {
        display.chipsLabel = tr("The squares ahead");
        for (int square = from + 1; square <= std::min(from + 6, finish); ++square) {
            const int kind = static_cast<int>(track[square]);
            const QStringList effects{{}, tr("Wheel", "on a small chip"), "−6", tr("Pause", "on a small chip"), "+10"};
            const QString effect = square == finish ? tr("Finish", "on a small chip") : effects[kind];
            display.chips.append({QString::number(square) + (effect.isEmpty() ? QString() : '\n' + effect),
                                  {},
                                  std::array{Look::Plain, Look::Marked, Look::Hot, Look::Warm, Look::Lit}.at(kind)});
        }
    }

    static void askAtWheel(PhoneDisplay& display, const View& view, const SeatedPlayers& seated) {
        display.note = tr("Lucky wheel: pick whom to swap with or bomb.");
        display.columns = 2;
        for (const Move choice : choicesAt(view.position)) {
            const QString text = describeChoice(seated, view.position, choice, view.rules);
            display.cells.append({text, Tap{static_cast<int>(display.cells.size())},
                                  choice.kind == Move::Kind::Bomb ? Look::Hot : Look::Plain, text});
        }
        display.buttons = {{tr("Pick one")}};
    }
};

} // namespace

void welcomeGuests(TableSession& table, Room& room, RaceGame& game) {
    table.welcome(room, game, std::make_unique<PhoneGameOf<RaceGame, RacePhone>>(game));
}

} // namespace madang::race
