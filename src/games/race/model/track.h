#pragma once

#include <array>

namespace madang::race {

constexpr int finish = 99;
constexpr int setBack = 6;
constexpr int tunnelLength = 10;

enum class Square { Plain, Wheel, Mine, Pause, Tunnel };

inline constexpr std::array<Square, finish + 1> track = [] {
    std::array<Square, finish + 1> squares{};
    for (const int wheel : {6, 23, 40, 55, 69, 83})
        squares[wheel] = Square::Wheel;
    for (const int mine : {5, 13, 17, 33, 38, 50, 64, 80, 94})
        squares[mine] = Square::Mine;
    for (const int pause : {9, 27, 60, 93})
        squares[pause] = Square::Pause;
    for (const int tunnel : {20, 25, 45, 63, 72, 88, 90})
        squares[tunnel] = Square::Tunnel;
    return squares;
}();

} // namespace madang::race
