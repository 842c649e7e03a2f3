#include "games/bingo/model/card.h"

#include <algorithm>
#include <numeric>

namespace madang::bingo {

Card::Card() {
    std::iota(m_numbers.begin(), m_numbers.end(), 1);
}

Card Card::shuffled(Chance& chance) {
    Card card;
    chance.shuffle(card.m_numbers);
    return card;
}

std::optional<Card> Card::of(const QList<int>& numbers) {
    Card card;
    if (!std::ranges::is_permutation(numbers, card.m_numbers))
        return std::nullopt;
    std::ranges::copy(numbers, card.m_numbers.begin());
    return card;
}

int Card::cellOf(int number) const {
    return static_cast<int>(std::ranges::find(m_numbers, number) - m_numbers.begin());
}

Marks Card::marks(Numbers called) const {
    Marks marked = 0;
    for (int cell = 0; cell < cellCount; ++cell)
        marked |= called.contains(m_numbers[cell]) ? Marks{1} << cell : 0;
    return marked;
}

} // namespace madang::bingo
