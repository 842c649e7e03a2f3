#include "games/bingo/model/card.h"

#include <algorithm>
#include <numeric>

namespace madang::bingo {
namespace {

constexpr std::array<Marks, 12> linesOfSide(int side) {
    std::array<Marks, 12> lines{};
    for (int cell = 0; cell < side * side; ++cell) {
        const int row = cell / side;
        const int column = cell % side;
        const int diagonals = 2 * side;
        const Marks mark = Marks{1} << cell;
        lines[row] |= mark;
        lines[side + column] |= mark;
        lines[diagonals] |= row == column ? mark : 0;
        lines[diagonals + 1] |= row + column == side - 1 ? mark : 0;
    }
    return lines;
}

constexpr std::array linesBySide{linesOfSide(3), linesOfSide(4), linesOfSide(5)};

} // namespace

std::span<const Marks> Grid::lines() const {
    return std::span(linesBySide[side - narrowestSide]).first(2 * side + 2);
}

int Grid::fullLines(Marks marks) const {
    int count = 0;
    for (const Marks line : linesBySide[side - narrowestSide]) // of a fixed length, which is faster
        count += line != 0 && (marks & line) == line ? 1 : 0;
    return count;
}

Called Called::of(const QList<int>& numbers) {
    Called called;
    for (const int number : numbers)
        called.m_numbers.set(number - 1);
    return called;
}

Called Called::with(int number) const {
    Called more = *this;
    more.m_numbers.set(number - 1);
    return more;
}

Card::Card() {
    std::iota(m_numbers.begin(), m_numbers.end(), 1);
}

QList<int> drawOrder(int poolSize, Chance& chance) {
    QList<int> numbers(poolSize);
    std::iota(numbers.begin(), numbers.end(), 1);
    chance.shuffle(numbers);
    return numbers;
}

Card Card::shuffled(Chance& chance, Grid grid, int poolSize) {
    return *of(drawOrder(poolSize, chance).first(grid.cellCount()), poolSize);
}

std::optional<Card> Card::of(const QList<int>& numbers, int poolSize) {
    Card card;
    card.m_grid.side = numbers.size() == 9 ? 3 : numbers.size() == 16 ? 4 : 5;
    if (numbers.size() != card.m_grid.cellCount())
        return std::nullopt;
    for (int cell = 0; cell < numbers.size(); ++cell) {
        const int lowest = 2 * cell + 1 == numbers.size() ? freeCell : 1;
        if (numbers[cell] < lowest || numbers[cell] > poolSize || numbers.count(numbers[cell]) > 1)
            return std::nullopt;
        card.m_numbers[cell] = numbers[cell];
    }
    return card;
}

std::optional<int> Card::cellOf(int number) const {
    const auto cell = static_cast<int>(std::ranges::find(m_numbers, number) - m_numbers.begin());
    return cell < m_grid.cellCount() ? std::optional(cell) : std::nullopt;
}

} // namespace madang::bingo
