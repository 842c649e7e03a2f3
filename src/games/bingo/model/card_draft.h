#pragma once

#include "games/bingo/model/card.h"

#include <algorithm>

namespace madang::bingo {

/// A card that is being filled in. No number is ever on it twice.
class CardDraft {
public:
    std::optional<int> at(int cell) const {
        return m_numbers[cell] == 0 ? std::nullopt : std::optional(m_numbers[cell]);
    }

    /// In rising order.
    QList<int> unused() const {
        QList<int> numbers;
        for (int number = 1; number <= cellCount; ++number) {
            if (std::ranges::count(m_numbers, number) == 0)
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
    void swap(int one, int other) { std::swap(m_numbers[one], m_numbers[other]); }

    void fillAtRandom(Chance& chance) {
        QList<int> left = unused();
        chance.shuffle(left);
        for (int& number : m_numbers)
            number = number == 0 ? left.takeLast() : number;
    }

    /// Empty until every cell is filled.
    std::optional<Card> card() const { return Card::of({m_numbers.begin(), m_numbers.end()}); }

private:
    std::array<int, cellCount> m_numbers{};
};

} // namespace madang::bingo
