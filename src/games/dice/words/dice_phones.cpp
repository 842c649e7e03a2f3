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

    static QStringList linesOf(const SeatedPlayers& seated, const Event& event) { return describe(seated, event); }
    static QString verdict(const SeatedPlayers& seated, const View& view) { return seated.verdictOn(view.open.points); }

    static void fill(PhoneDisplay& display, const View& view, const PhonePlace& place) {
        display.ground = felt;
        if (place.seat)
            display.standing = tr("%n point(s)", nullptr, view.open.points[*place.seat]);
        if (place.isAsked && view.open.claim) {
            display.title =
                describeClaimer(place.seated, view.open.claimer) + ' ' + QString::number(view.open.claim->number());
            display.lines.clear();
            askForAnswer(display, *view.open.claim, view.rule);
        } else if (place.isAsked) {
            askForClaim(display, *view.ownRoll);
        }
        display.lines << place.seated.listOf(view.open.points);
    }

    static Choice choiceOf(Tap tap, const View& /*view*/) {
        if (tap == believe || tap == doubt)
            return {tap == doubt ? Choice::Kind::Doubt : Choice::Kind::Believe};
        return {Choice::Kind::Claim, Value::ofRank(static_cast<int>(tap))};
    }

private:
    using Look = PhoneDisplay::Key::Look;

    static void askForClaim(PhoneDisplay& display, Value roll) {
        display.title = tr("Your claim");
        display.note = tr("Claim any value, true or not.");
        display.dice = {{roll.highDie(), roll.lowDie()}, tr("Hold to look")};
        display.columns = 6;
        for (const Value value : allValues) {
            const Look look = value.stake() > 1 ? Look::Hot : value.isDouble() ? Look::Warm : Look::Plain;
            display.cells.append(
                {QString::number(value.number()), Tap{value.rank()}, look, tr("Claim %1").arg(value.number())});
        }
        display.buttons = {{tr("Pick a claim")}};
    }

    static void askForAnswer(PhoneDisplay& display, Value claim, BeatenClaim rule) {
        display.note = tr("Chance to reach %1: %2 in 36").arg(claim.number()).arg(claim.waysToReach());
        display.buttons = {
            {tr("Believe, and roll") + '\n' + describeStakes(Choice::Kind::Believe, claim, rule), believe},
            {tr("Doubt: lift the cup") + '\n' + describeStakes(Choice::Kind::Doubt, claim, rule), doubt, Look::Hot}};
    }
};

} // namespace

void welcomeGuests(TableSession& table, Room& room, DiceGame& game) {
    table.welcome(room, game, std::make_unique<PhoneGameOf<DiceGame, DicePhone>>(game));
}

} // namespace madang::dice
