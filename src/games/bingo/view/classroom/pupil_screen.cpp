#include "games/bingo/view/classroom/pupil_screen.h"

#include "games/bingo/view/bingo_words.h"
#include "games/bingo/view/card_screen.h"

namespace madang::bingo {

namespace {

struct PupilScreenWords {
    Q_DECLARE_TR_FUNCTIONS(PupilScreen)
};

// Marking and unmarking are different taps, so that one sent twice does no harm.
constexpr int firstUnmarking = mostCells;
constexpr Tap shout{2 * mostCells};

} // namespace

Screen screenOfPupil(const Classroom& classroom, const Guest& pupil) {
    const ClassSet& set = *classroom.set();
    const Round& round = classroom.round();
    Screen screen{.name = pupil.name,
                  .face = pupil.face,
                  .title = titleOf(set),
                  .note = PupilScreenWords::tr("Wait for the first call."),
                  .question = classroom.question()};
    if (round.showsClue) {
        screen.title = set.pool.clueOf(round.order[round.called]);
        screen.note = PupilScreenWords::tr("What is the answer? Tap it if you have it.");
    } else if (round.called > 0) {
        screen.title = set.pool.textOf(round.order[round.called - 1]);
        screen.note = PupilScreenWords::tr("Tap it if it is on your card.");
    }
    const std::optional<int> number = classroom.numberOf(pupil.id);
    if (!number)
        return screen;

    const Card card = classroom.cardNumbered(*number);
    const Marks marks = round.marks.value(*number) | card.marks(Called());
    screen.standing = PupilScreenWords::tr("No. %1").arg(*number);
    showCard(screen, card, set.pool, marks,
             [marks](int cell) { return Tap{(marks >> cell & 1) != 0 ? firstUnmarking + cell : cell}; });

    const int lines = card.grid().fullLines(marks);
    const bool justRefused = round.shouts.value(*number, -1) == round.called;
    screen.lines = {PupilScreenWords::tr("Lines: %1 of %2").arg(lines).arg(set.target)};
    if (classroom.hasShoutedRight(*number)) {
        screen.title = PupilScreenWords::tr("Bingo!");
        screen.note = PupilScreenWords::tr("Your card is right.");
    } else if (round.shouts.contains(*number) && lines >= set.target && !winningCall(card, round.calls(), set.target)) {
        screen.lines = {PupilScreenWords::tr("Not yet: something that you marked has not been called.")};
    }
    const bool mayShout = lines >= set.target && !justRefused && !classroom.hasShoutedRight(*number);
    screen.buttons = {
        {PupilScreenWords::tr("Bingo!"), mayShout ? std::optional(shout) : std::nullopt, Screen::Key::Look::Warm}};
    return screen;
}

void takePupilsTap(Classroom& classroom, GuestId pupil, Tap tap) {
    const int number = *classroom.numberOf(pupil);
    if (tap == shout)
        classroom.shout(number);
    else
        classroom.mark(number, static_cast<int>(tap) % firstUnmarking, static_cast<int>(tap) < firstUnmarking);
}

} // namespace madang::bingo
