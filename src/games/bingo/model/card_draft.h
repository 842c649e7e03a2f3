#pragma once

#include "games/bingo/model/card.h"

#include <algorithm>

namespace madang::bingo {

/// A card that is being filled in from a pool. No entry is ever on it twice.
class CardDraft {
public:
    explicit CardDraft(Grid grid = {}, int poolSize = mostCells)
        : m_grid(grid), m_poolSize(poolSize), m_numbers(grid.cellCount()) {}
    CardDraft(const Card& card, int poolSize) : m_grid(card.grid()), m_poolSize(poolSize), m_numbers(card.numbers()) {}

    Grid grid() const { return m_grid; }

    std::optional<int> at(int cell) const {
        return m_numbers[cell] == 0 ? std::nullopt : std::optional(m_numbers[cell]);
    }

    /// In rising order.
    QList<int> unused() const {
        QList<int> numbers;
        for (int number = 1; number <= m_poolSize; ++number) {
            if (!m_numbers.contains(number))
                numbers.append(number);
        }
        return numbers;
    }

    /// A number that stood elsewhere changes places with what was here.
    void put(int cell, int number) {
        std::ranges::replace(m_numbers, number, int{m_numbers[cell]});
        m_numbers[cell] = number;
    }

    void erase(int cell) { m_numbers[cell] = 0; }
    void swap(int one, int other) { m_numbers.swapItemsAt(one, other); }

    void fillAtRandom(Chance& chance) {
        QList<int> left = unused();
        chance.shuffle(left);
        for (int& number : m_numbers)
            number = number == 0 ? left.takeLast() : number;
    }

    /// Empty until every cell is filled.
    std::optional<Card> card() const { return m_numbers.contains(0) ? std::nullopt : Card::of(m_numbers, m_poolSize); }

private:
    Grid m_grid;
    int m_poolSize;
    QList<int> m_numbers;
};

} // namespace madang::bingo
