#include "games/dice/words/dice_phones.h"

#include "games/dice/words/dice_words.h"

namespace madang::dice {
namespace {

/// Bluff Dice on a phone.
struct DicePhone {
    Q_DECLARE_TR_FUNCTIONS(DicePhone)

public:
    static constexpr Rgb felt = 0x17543C;

    // A claim's tap is its rank.
    static constexpr Tap believe{Value::count};
    static constexpr Tap doubt{Value::count + 1};

    static int moverOf(const Event& event) { return event.before.toMove(); }
    static QString verdict(const SeatedPlayers& seated, const View& view) { return seated.verdictOn(view.open.points); }

    static QList<PhoneDisplay::Remark> newsOf(const Event& event, const PhonePlace& place) {
        const QStringList lines = describe(place.seated, event);
        QList<PhoneDisplay::Remark> news{place.remarkOn(moverOf(event), lines.first())};
        if (lines.size() > 1)
            news << place.remarkOn(event.claimersGain() < 0 ? event.before.claimer : moverOf(event), lines.last());
        return news;
    }

    static void fill(PhoneDisplay& display, const View& view, const QList<Event>& recent, const PhonePlace& place) {
        const OpenPosition& open = view.open;
        display.ground = felt;
        display.subtitle = describeRound(open);
        display.help = help(view.rule);
        display.footnote =
            open.lastRound
                ? tr("The game ends after round %1, or when someone has fewer than 2 points.").arg(*open.lastRound)
                : tr("The game ends when someone has fewer than 2 points.");
        for (int seat = 0; seat < place.seated.size(); ++seat)
            display.scores.append({place.remarkOn(seat, place.seated.name(seat)), open.points[seat]});

        if (place.isAsked) {
            askOwner(display, view, recent, place);
        } else if (open.claim) {
            display.trays = {trayOf(describeClaimer(place.seated, open.claimer), *open.claim)};
        } else if (!recent.isEmpty()) {
            const Prelude reveal = revealOf(recent.last(), place.seated);
            display.subtitle = describeRound(recent.last().before);
            display.title = hadPartIn(recent.last(), place) ? reveal.title : display.title;
            display.note = reveal.note;
            display.trays = reveal.trays;
            display.stamp = reveal.stamp;
        }
    }

    static Choice choiceOf(Tap tap, const View& /*view*/) {
        if (tap == believe || tap == doubt)
            return {tap == doubt ? Choice::Kind::Doubt : Choice::Kind::Believe};
        return {Choice::Kind::Claim, Value::ofRank(static_cast<int>(tap))};
    }

private:
    using Look = PhoneDisplay::Key::Look;
    using Prelude = PhoneDisplay::Prelude;

    static QString describeRound(const OpenPosition& open) {
        const int round = open.roundsPlayed + (open.isOver() ? 0 : 1);
        return open.lastRound ? tr("Bluff Dice · round %1 of %2").arg(round).arg(*open.lastRound)
                              : tr("Bluff Dice · round %1").arg(round);
    }

    static QStringList help(BeatenClaim rule) {
        return {
            tr("Roll two dice in secret, and claim any value, true or not. The higher die is the tens: 3 and 4 make 43."),
            tr("From low to high: 31 to 65, the doubles, 21, then 42. The stake is 1 point, but 2 for 21 and 3 for 42."),
            tr("The next player may doubt it. If the claim was above the roll, whoever made it pays. If not, whoever doubted it pays."),
            rule == BeatenClaim::Pays
                ? tr("Or they believe it, and roll. If that is lower than the claim, they pay. If it is higher, whoever made the claim pays.")
                : tr("Or they believe it, and roll. If that is lower than the claim, they pay. If not, nobody pays."),
            tr("The most points win.")};
    }

    static PhoneDisplay::Tray trayOf(const QString& label, Value value) {
        return {label, QString::number(value.number()), {value.highDie(), value.lowDie()}};
    }

    static bool hadPartIn(const Event& answer, const PhonePlace& place) {
        return answer.before.claimer == place.seat || moverOf(answer) == place.seat;
    }

    static Prelude revealOf(const Event& answer, const SeatedPlayers& seated) {
        const int claimer = answer.before.claimer;
        const int gain = answer.claimersGain();
        const int n = std::abs(gain);
        const QString said = seated.say(claimer, {tr("You said"), tr("%1 said")});
        const QString shown = answer.kind == Choice::Kind::Doubt
                                  ? seated.say(claimer, {tr("You had"), tr("%1 had")})
                                  : seated.say(moverOf(answer), {tr("You rolled"), tr("%1 rolled")});
        const bool hasGained = seated.isYou(gain > 0 ? claimer : moverOf(answer));
        const QString title = gain == 0   ? tr("Nobody pays")
                              : hasGained ? tr("You win %n point(s)!", nullptr, n)
                                          : tr("You lose %n point(s)", nullptr, n);
        const auto [low, high] = std::ranges::minmax({answer.shown, *answer.before.claim});
        const QString surprise = low.number() > high.number()
                                     ? ' ' + tr("%1 ranks above %2.").arg(high.number()).arg(low.number())
                                     : QString();
        return {title,
                describe(seated, answer).last() + surprise,
                {trayOf(said, *answer.before.claim), trayOf(shown, answer.shown)},
                stampOf(answer)};
    }

    static void askOwner(PhoneDisplay& display, const View& view, const QList<Event>& recent, const PhonePlace& place) {
        // Whoever had a part in the last round sees how it ended, however fast the others go on.
        for (const Event& event : recent) {
            if (event.kind != Choice::Kind::Claim)
                display.prelude = hadPartIn(event, place) ? std::optional(revealOf(event, place.seated)) : std::nullopt;
        }
        if (display.prelude)
            display.prelude->button = view.open.claim ? tr("Next") : tr("Roll your dice");
        display.columns = 7;
        for (const Value value : allValues) {
            const Look look = value.stake() > 1 ? Look::Hot : value.isDouble() ? Look::Warm : Look::Plain;
            const QString stake = value.stake() > 1 ? '\n' + tr("%n pt(s)", nullptr, value.stake()) : QString();
            display.cells.append({QString::number(value.number()) + stake, {}, look});
        }
        if (view.open.claim)
            askForAnswer(display, view, place.seated);
        else
            askForClaim(display, *view.ownRoll);
    }

    static void askForClaim(PhoneDisplay& display, Value roll) {
        display.title = tr("Your claim");
        display.note = tr("Claim any value, true or not. They run from low to high.");
        display.trays = {trayOf(tr("Hold to look"), roll)};
        display.trays.first().isCovered = true;
        for (const Value value : allValues) {
            display.cells[value.rank()].tap = Tap{value.rank()};
            display.cells[value.rank()].confirmation = tr("Claim %1").arg(value.number());
        }
        display.buttons = {{tr("Pick a claim")}};
    }

    static void askForAnswer(PhoneDisplay& display, const View& view, const SeatedPlayers& seated) {
        const Value claim = *view.open.claim;
        display.title = tr("Do you believe it?");
        display.note = tr("Chance to reach %1: %2 in 36").arg(claim.number()).arg(claim.waysToReach());
        display.trays = {trayOf(describeClaimer(seated, view.open.claimer), claim)};
        display.cells[claim.rank()].look = Look::Lit;
        display.buttons = {
            {tr("Believe, and roll") + '\n' + describeStakes(Choice::Kind::Believe, claim, view.rule), believe},
            {tr("Doubt it") + '\n' + describeStakes(Choice::Kind::Doubt, claim, view.rule), doubt, Look::Hot}};
    }
};

} // namespace

void welcomeGuests(TableSession& table, Room& room, DiceGame& game) {
    table.welcome(room, game, std::make_unique<PhoneGameOf<DiceGame, DicePhone>>(game));
}

} // namespace madang::dice
