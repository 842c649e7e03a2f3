#include "games/bingo/model/computers/simple_callers.h"

namespace madang::bingo {

Marks easyChoices(Marks marks, Grid grid) {
    return ~marks & grid.allCells();
}

Marks normalChoices(Marks marks, Grid grid) {
    int fullest = -1;
    Marks choices = 0;
    for (const Marks line : grid.lines()) {
        const int marked = std::popcount(marks & line);
        if (marked == grid.side || marked < fullest)
            continue;
        choices = (marked > fullest ? 0 : choices) | (line & ~marks);
        fullest = marked;
    }
    return choices;
}

Marks hardChoices(Marks marks, Grid grid) {

    std::array<int, mostCells> worth{};
    for (const Marks line : grid.lines()) {
        const int marked = std::popcount(marks & line);
        const int lineWorth = marked == grid.side - 1 ? 1000 : 10 * (marked + 1);
        for (Marks open = line & ~marks; open != 0; open &= open - 1)
            worth[std::countr_zero(open)] += lineWorth;
    }
    const int best = *std::ranges::max_element(worth);
    Marks choices = 0;
    for (int cell = 0; cell < grid.cellCount(); ++cell)
        choices |= worth[cell] == best ? Marks{1} << cell : 0;
    return choices & ~marks;
}

int simpleCall(PlayedBy level, const Card& card, const Called& called, Chance& chance) {
    const auto choices = level == PlayedBy::Easy     ? easyChoices
                         : level == PlayedBy::Normal ? normalChoices
                                                     : hardChoices;
    return card.numberAt(anyOf(choices(card.marks(called), card.grid()), chance));
}

int anyOf(std::uint32_t choices, Chance& chance) {
    for (int skipped = chance.below(std::popcount(choices)); skipped > 0; --skipped)
        choices &= choices - 1;
    return std::countr_zero(choices);
}

} // namespace madang::bingo
