#pragma once

#include "core/chance.h"

#include <QList>

#include <array>
#include <bit>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>

namespace madang::bingo {

constexpr int narrowestSide = 3;
constexpr int widestSide = 5;
constexpr int mostCells = widestSide * widestSide;
constexpr int mostEntries = 1000;

/// Cells of a card, row by row from bit 0.
using Marks = std::uint32_t;

/// The shape of a card.
struct Grid {
    int side = widestSide;

    int cellCount() const { return side * side; }
    Marks allCells() const { return (Marks{1} << cellCount()) - 1; }

    /// The rows, the columns and the two diagonals.
    std::span<const Marks> lines() const;
    int fullLines(Marks marks) const;

    bool operator==(const Grid&) const = default;
};

/// A set of the numbers 1 to 25, small enough for the Expert's tables.
struct Numbers {
    std::uint32_t bits = 0; ///< number n is bit n - 1

    bool contains(int number) const { return (bits >> (number - 1) & 1) != 0; }
    Numbers with(int number) const { return {bits | 1U << (number - 1)}; }
    int size() const { return std::popcount(bits); }
};

/// The entries that have been called, by their numbers.
class Called {
public:
    static Called of(const QList<int>& numbers);

    bool contains(int number) const { return m_numbers[number - 1]; }
    Called with(int number) const;
    int size() const { return static_cast<int>(m_numbers.count()); }

    /// None may be above 25.
    Numbers small() const { return {static_cast<std::uint32_t>(m_numbers.to_ulong())}; }

    bool operator==(const Called&) const = default;

private:
    std::bitset<mostEntries> m_numbers;
};

/// All the numbers of a pool, in a random order.
QList<int> drawOrder(int poolSize, Chance& chance);

/// The numbers of some entries of a pool, each once. In a pool of numbers an entry is its own number.
class Card {
public:
    /// Stands in a cell that counts as marked from the start.
    static constexpr int freeCell = 0;

    /// 1 to 25 in order, row by row.
    Card();

    /// Its own random choice from a pool that is large enough.
    static Card shuffled(Chance& chance, Grid grid = {}, int poolSize = mostCells);

    /// Empty unless the list fills a card with different numbers of the pool. The centre of an odd card may be free.
    static std::optional<Card> of(const QList<int>& numbers, int poolSize);

    Grid grid() const { return m_grid; }
    QList<int> numbers() const { return {m_numbers.begin(), m_numbers.begin() + m_grid.cellCount()}; }
    int numberAt(int cell) const { return m_numbers[cell]; }
    std::optional<int> cellOf(int number) const;
    bool hasFreeCentre() const { return cellOf(freeCell).has_value(); }

    /// For Called or Numbers.
    template <class Set>
    Marks marks(const Set& called) const {
        Marks marked = 0;
        for (int cell = 0; cell < m_grid.cellCount(); ++cell)
            marked |= m_numbers[cell] == freeCell || called.contains(m_numbers[cell]) ? Marks{1} << cell : 0;
        return marked;
    }

    template <class Set>
    int linesAfter(const Set& called) const {
        return m_grid.fullLines(marks(called));
    }

    bool operator==(const Card&) const = default;

private:
    Grid m_grid;
    std::array<int, mostCells> m_numbers;
};

} // namespace madang::bingo
