#include "games/bingo/words/pupil_phone.h"

#include "games/bingo/words/bingo_words.h"
#include "games/bingo/words/phone_card.h"

namespace madang::bingo {
namespace {

struct PupilPhone {
    Q_DECLARE_TR_FUNCTIONS(PupilPhone)
};

Tap tapOf(PupilChoice choice) {
    return Tap{static_cast<int>(choice.kind) * mostCells + choice.cell};
}

void showCall(PhoneDisplay& display, const ClassView& round) {
    if (round.clue) {
        display.title = *round.clue;
        display.note = PupilPhone::tr("What is the answer? Tap it if you have it.");
    } else if (!round.calls.isEmpty()) {
        display.title = round.pool.textOf(round.calls.last());
        display.note = PupilPhone::tr("Tap it if it is on your card.");
    } else {
        display.title = classTitle(round.title);
        display.note = PupilPhone::tr("Wait for the first call.");
    }
}

void showClaim(PhoneDisplay& display, const PupilView& view) {
    const Card& card = view.own.card;
    QString detail = PupilPhone::tr("Lines: %1 of %2").arg(card.grid().fullLines(view.marks)).arg(view.round.target);
    if (view.verdict == ClaimVerdict::Right) {
        detail = PupilPhone::tr("You have won, and can play on.");
        if (view.isVerdictNew) {
            display.title = PupilPhone::tr("Bingo!");
            display.note = PupilPhone::tr("Your card is right.");
        }
    } else if (view.verdict == ClaimVerdict::Waiting) {
        detail = PupilPhone::tr("Your Bingo was heard. It is checked when the answer is shown.");
    } else if (view.verdict == ClaimVerdict::Wrong && view.isVerdictNew) {
        const Marks wrong = view.marks & ~card.marks(Called::of(view.round.calls));
        for (int cell = 0; cell < card.grid().cellCount(); ++cell) {
            if ((wrong >> cell & 1) != 0)
                display.cells[cell].look = PhoneDisplay::Key::Look::Wrong;
        }
        detail =
            PupilPhone::tr("Lines: %1 of %2").arg(card.grid().fullLines(view.marks & ~wrong)).arg(view.round.target);
        if (wrong != 0)
            display.note = PupilPhone::tr("Not yet: what is crossed out has not been called.");
    }
    const std::optional<Tap> claim = view.mayClaim ? std::optional(tapOf({PupilChoice::Kind::Claim})) : std::nullopt;
    display.buttons = {{PupilPhone::tr("Bingo!") + '\n' + detail, claim}};
}

} // namespace

PhoneDisplay displayOfPupil(const Guest& pupil, const PupilView& view) {
    using Kind = PupilChoice::Kind;
    const Card& card = view.own.card;
    PhoneDisplay display{
        .name = pupil.name,
        .face = pupil.face,
        .subtitle = PupilPhone::tr("%1 · card %2").arg(classTitle(view.round.title), QString::number(view.own.number))};
    display.help = {PupilPhone::tr("When something on your card is called, tap it. Tap it again to take the mark off."),
                    PupilPhone::tr("A line is a full row, column or diagonal. When you have %n line(s), press Bingo!",
                                   nullptr, view.round.target)};
    showCall(display, view.round);
    showCalls(display, view.round.calls, view.round.pool);
    showCard(display, card, view.round.pool, view.marks, [&](int cell) {
        return tapOf({(view.marks >> cell & 1) != 0 ? Kind::Unmark : Kind::Mark, cell});
    });
    showClaim(display, view);
    return display;
}

PupilChoice pupilChoiceOf(Tap tap) {
    return {static_cast<PupilChoice::Kind>(static_cast<int>(tap) / mostCells), static_cast<int>(tap) % mostCells};
}

} // namespace madang::bingo
