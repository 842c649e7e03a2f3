#pragma once

#include "core/chance.h"

#include <QList>

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

namespace madang::bingo {

constexpr int side = 5;
constexpr int cellCount = side * side;

/// Cells of a card, row by row from bit 0.
using Marks = std::uint32_t;

/// The five rows, the five columns and the two diagonals.
constexpr std::array<Marks, 12> allLines = [] {
    std::array<Marks, 12> lines{};
    for (int cell = 0; cell < cellCount; ++cell) {
        const int row = cell / side;
        const int column = cell % side;
        const Marks mark = Marks{1} << cell;
        lines[row] |= mark;
        lines[side + column] |= mark;
        lines[10] |= row == column ? mark : 0;
        lines[11] |= row + column == side - 1 ? mark : 0;
    }
    return lines;
}();

constexpr int fullLines(Marks marks) {
    int count = 0;
    for (const Marks line : allLines)
        count += (marks & line) == line ? 1 : 0;
    return count;
}

/// A set of the numbers 1 to 25.
struct Numbers {
    std::uint32_t bits = 0; ///< number n is bit n - 1

    bool contains(int number) const { return (bits >> (number - 1) & 1) != 0; }
    Numbers with(int number) const { return {bits | 1U << (number - 1)}; }
    Numbers without(int number) const { return {bits & ~(1U << (number - 1))}; }
    int size() const { return std::popcount(bits); }
    bool operator==(const Numbers&) const = default;
};

constexpr bool isNumber(int number) {
    return number >= 1 && number <= cellCount;
}

/// The numbers 1 to 25, once each.
class Card {
public:
    /// In order, row by row.
    Card();

    static Card shuffled(Chance& chance);

    /// Empty unless the list holds 1 to 25 once each.
    static std::optional<Card> of(const QList<int>& numbers);

    const std::array<int, cellCount>& numbers() const { return m_numbers; }
    int numberAt(int cell) const { return m_numbers[cell]; }
    int cellOf(int number) const;
    Marks marks(Numbers called) const;

    bool operator==(const Card&) const = default;

private:
    std::array<int, cellCount> m_numbers;
};

} // namespace madang::bingo
