#include "games/bingo/model/reasons.h"

namespace madang::bingo {

Gain gainOf(const View& before, int seat, int number) {
    const Card& card = *before.cards[seat];
    const Marks cell = Marks{1} << *card.cellOf(number);
    const Marks marks = card.marks(before.position.called) | cell;
    Gain gain{.seat = seat, .lines = card.grid().fullLines(marks)};
    int fewestMissing = mostCells;
    for (const Marks line : card.grid().lines()) {
        const int missing = std::popcount(line & ~marks);
        if ((line & cell) == 0 || missing > fewestMissing)
            continue;
        gain.cells = (missing < fewestMissing ? 0 : gain.cells) | line;
        fewestMissing = missing;
    }
    if (fewestMissing == 0)
        gain.kind = gain.lines >= before.terms.target ? Gain::Kind::Finishes : Gain::Kind::MakesLine;
    else if (fewestMissing == 1)
        gain.kind = Gain::Kind::LeavesOneShort;
    return gain;
}

} // namespace madang::bingo
