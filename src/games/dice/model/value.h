#pragma once

#include "core/chance.h"

#include <algorithm>
#include <array>
#include <compare>
#include <optional>

namespace madang::dice {

/// What two dice read as, with the larger as the tens. Values compare by rank.
class Value {
public:
    static constexpr int count = 21;

    constexpr Value() = default;
    static constexpr Value ofRank(int rank) { return Value(rank); }

    static constexpr std::optional<Value> ofNumber(int number) {
        const auto rank = std::ranges::find(ladder, number) - ladder.begin();
        return rank < count ? std::optional(Value(static_cast<int>(rank))) : std::nullopt;
    }

    static Value rolled(Chance& chance) {
        const int one = chance.between(1, 6);
        const int other = chance.between(1, 6);
        return *ofNumber(std::max(one, other) * 10 + std::min(one, other));
    }

    constexpr int rank() const { return m_rank; }
    constexpr int number() const { return ladder[m_rank]; }
    constexpr int highDie() const { return number() / 10; }
    constexpr int lowDie() const { return number() % 10; }
    constexpr bool isDouble() const { return highDie() == lowDie(); }
    constexpr int stake() const { return number() == 42 ? 3 : number() == 21 ? 2 : 1; }

    /// Of the 36 rolls.
    constexpr int ways() const { return isDouble() ? 1 : 2; }
    constexpr int waysToReach() const { return ways() + waysToBeat(); }
    constexpr int waysToBeat() const {
        int sum = 0;
        for (int higher = m_rank + 1; higher < count; ++higher)
            sum += Value(higher).ways();
        return sum;
    }

    auto operator<=>(const Value&) const = default;

private:
    static constexpr std::array<int, count> ladder{31, 32, 41, 43, 51, 52, 53, 54, 61, 62, 63,
                                                   64, 65, 11, 22, 33, 44, 55, 66, 21, 42};

    constexpr explicit Value(int rank) : m_rank(rank) {}

    int m_rank = 0;
};

/// From low to high.
inline constexpr std::array<Value, Value::count> allValues = [] {
    std::array<Value, Value::count> values;
    for (int rank = 0; rank < Value::count; ++rank)
        values[rank] = Value::ofRank(rank);
    return values;
}();

} // namespace madang::dice
