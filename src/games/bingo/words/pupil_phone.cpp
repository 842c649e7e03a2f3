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

} // namespace

PhoneDisplay displayOfPupil(const Guest& pupil, const PupilView& view) {
    using Kind = PupilChoice::Kind;
    const Card& card = view.own.card;
    PhoneDisplay display{
        .name = pupil.name, .face = pupil.face, .standing = PupilPhone::tr("No. %1").arg(view.own.number)};
    showCall(display, view.round);
    showCard(display, card, view.round.pool, view.marks, [&](int cell) {
        return tapOf({(view.marks >> cell & 1) != 0 ? Kind::Unmark : Kind::Mark, cell});
    });

    const int lines = card.grid().fullLines(view.marks);
    display.lines = {PupilPhone::tr("Lines: %1 of %2").arg(lines).arg(view.round.target)};
    if (view.verdict == ClaimVerdict::Right) {
        display.title = PupilPhone::tr("Bingo!");
        display.note = PupilPhone::tr("Your card is right.");
    } else if (view.verdict == ClaimVerdict::Waiting) {
        display.lines = {PupilPhone::tr("Your Bingo was heard. It is checked when the answer is shown.")};
    } else if (view.verdict == ClaimVerdict::Wrong && lines >= view.round.target &&
               !winningCall(card, view.round.calls, view.round.target)) {
        display.lines = {PupilPhone::tr("Not yet: something that you marked has not been called.")};
    }
    display.buttons = {{PupilPhone::tr("Bingo!"), view.mayClaim ? std::optional(tapOf({Kind::Claim})) : std::nullopt,
                        PhoneDisplay::Key::Look::Warm}};
    return display;
}

PupilChoice pupilChoiceOf(Tap tap) {
    return {static_cast<PupilChoice::Kind>(static_cast<int>(tap) / mostCells), static_cast<int>(tap) % mostCells};
}

} // namespace madang::bingo
