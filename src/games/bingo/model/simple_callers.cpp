#include "games/bingo/model/simple_callers.h"

namespace madang::bingo {

Marks easyChoices(Marks marks) {
    return ~marks & ((Marks{1} << cellCount) - 1);
}

Marks normalChoices(Marks marks) {
    int fullest = -1;
    Marks choices = 0;
    for (const Marks line : allLines) {
        const int marked = std::popcount(marks & line);
        if (marked == side || marked < fullest)
            continue;
        choices = (marked > fullest ? 0 : choices) | (line & ~marks);
        fullest = marked;
    }
    return choices;
}

Marks hardChoices(Marks marks) {
    constexpr std::array<int, side + 1> worthByMarks{10, 20, 30, 40, 1000, 0};
    std::array<int, cellCount> worth{};
    for (const Marks line : allLines) {
        const int lineWorth = worthByMarks[std::popcount(marks & line)];
        for (Marks open = line & ~marks; open != 0; open &= open - 1)
            worth[std::countr_zero(open)] += lineWorth;
    }
    const int best = *std::ranges::max_element(worth);
    Marks choices = 0;
    for (int cell = 0; cell < cellCount; ++cell)
        choices |= worth[cell] == best ? Marks{1} << cell : 0;
    return choices & ~marks;
}

int simpleCall(PlayedBy level, const Card& card, Numbers called, Chance& chance) {
    const auto choices = level == PlayedBy::Easy     ? easyChoices
                         : level == PlayedBy::Normal ? normalChoices
                                                     : hardChoices;
    return card.numberAt(anyOf(choices(card.marks(called)), chance));
}

int anyOf(std::uint32_t choices, Chance& chance) {
    for (int skipped = chance.below(std::popcount(choices)); skipped > 0; --skipped)
        choices &= choices - 1;
    return std::countr_zero(choices);
}

} // namespace madang::bingo
