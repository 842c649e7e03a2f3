#include "games/dice/view/dice_screen.h"

#include "games/dice/view/dice_words.h"
#include "widgets/style/theme.h"

namespace madang::dice {

namespace {

struct DiceScreenWords {
    Q_DECLARE_TR_FUNCTIONS(DiceScreen)
};

// A claim's tap is its rank.
constexpr Tap believe{Value::count};
constexpr Tap doubt{Value::count + 1};

void askForClaim(Screen& screen, Value roll) {
    using Look = Screen::Key::Look;
    screen.title = DiceScreenWords::tr("Your claim");
    screen.note = DiceScreenWords::tr("Claim any value, true or not.");
    screen.dice = {{roll.highDie(), roll.lowDie()}, DiceScreenWords::tr("Hold to look")};
    screen.columns = 6;
    for (const Value value : allValues) {
        const Look look = value.stake() > 1 ? Look::Hot : value.isDouble() ? Look::Warm : Look::Plain;
        screen.cells.append({QString::number(value.number()), Tap{value.rank()}, look,
                             DiceScreenWords::tr("Claim %1").arg(value.number())});
    }
    screen.buttons = {{DiceScreenWords::tr("Pick a claim")}};
}

void askForAnswer(Screen& screen, Value claim, BeatenClaim rule) {
    screen.note = DiceScreenWords::tr("Chance to reach %1: %2 in 36").arg(claim.number()).arg(claim.waysToReach());
    screen.buttons = {
        {DiceScreenWords::tr("Believe, and roll") + '\n' + describeStakes(Choice::Kind::Believe, claim, rule), believe},
        {DiceScreenWords::tr("Doubt: lift the cup") + '\n' + describeStakes(Choice::Kind::Doubt, claim, rule), doubt,
         Screen::Key::Look::Hot}};
}

} // namespace

void fillScreen(Screen& screen, const SeatedPlayers& seated, const View& view, std::optional<int> seat, bool asked) {
    screen.ground = theme().feltDark.rgb() & RGB_MASK;
    if (seat)
        screen.standing = DiceScreenWords::tr("%n point(s)", nullptr, view.table.points[*seat]);
    if (asked && view.table.claim) {
        screen.title = describeClaimer(seated, view.table.claimer) + ' ' + QString::number(view.table.claim->number());
        screen.lines.clear();
        askForAnswer(screen, *view.table.claim, view.rule);
    } else if (asked) {
        askForClaim(screen, *view.ownRoll);
    }
    screen.lines << seated.listOf(view.table.points);
}

Choice choiceOf(Tap tap) {
    if (tap == believe || tap == doubt)
        return {tap == doubt ? Choice::Kind::Doubt : Choice::Kind::Believe};
    return {Choice::Kind::Claim, Value::ofRank(static_cast<int>(tap))};
}

} // namespace madang::dice
