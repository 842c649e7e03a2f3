#pragma once

#include "widgets/board/backdrop.h"
#include "widgets/style/theme.h"

/// The road, its squares and the land around it.
namespace madang::race::colours {

inline const QColor mine{0xF58E80};
inline const QColor pause{0x5E7689};
inline const QColor tunnel{0x8257D1};
inline const QColor gate{0x1B7F4B};
inline const QColor blast{0xFF9A2E};
inline const QColor spark{0xFFC93D};
inline const std::array<QColor, 2> slices{0xE2432F, 0x1D6BD0};

inline QColor road() {
    return theme().isDark ? 0x565048 : 0xEBD9AE;
}

inline QColor roadEdge() {
    return theme().isDark ? 0x857659 : 0xB08F58;
}

inline QColor stone() {
    return theme().isDark ? 0x242C34 : 0xFFFDF7;
}

inline std::array<QColor, 2> sky() {
    using Bands = std::array<QColor, 2>;
    return theme().isDark ? Bands{0x171538, 0x1F3550} : Bands{0x8FCBF2, 0xD8EEFA};
}

/// From the foot of the mountains down to the meadow.
inline std::array<QColor, 5> grounds() {
    using Bands = std::array<QColor, 5>;
    return theme().isDark ? Bands{0x2B3345, 0x16342A, 0x1A3A30, 0x1C3A24, 0x17301F}
                          : Bands{0xC9D8DC, 0x8CC795, 0xA3D9A8, 0xB5DF8E, 0x9AD180};
}

/// The meadow goes on under the messages at the foot of the stage.
inline Lighting lighting() {
    return {grounds().back(), grounds().back()};
}

} // namespace madang::race::colours
