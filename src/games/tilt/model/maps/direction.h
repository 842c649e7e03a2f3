#pragma once

#include "core/json.h"

#include <QPoint>

#include <cstdint>

namespace madang::tilt {

enum class Direction : std::uint8_t { Up, Down, Left, Right };

inline constexpr std::array allDirections{Direction::Up, Direction::Down, Direction::Left, Direction::Right};
constexpr EnumNames<Direction, 4> directionLetters{"U", "D", "L", "R"};

constexpr bool isSideways(Direction direction) {
    return direction == Direction::Left || direction == Direction::Right;
}

constexpr QPoint stepOf(Direction direction) {
    constexpr std::array<QPoint, 4> steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    return steps[static_cast<int>(direction)];
}

} // namespace madang::tilt
