#pragma once

#include "widgets/board/backdrop.h"
#include "widgets/style/theme.h"

/// The road, its squares and the land around it.
namespace madang::race::colours {

inline const QColor mine{0xF58E80};
inline const QColor pause{0x5E7689};
inline const QColor tunnel{0x8257D1};
inline const QColor gate{0x1B7F4B};
inline const QColor tree{0x3E9150};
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

inline std::array<QColor, 4> skyToMeadow() {
    using Bands = std::array<QColor, 4>;
    return theme().isDark ? Bands{0x1E1B3D, 0x172C40, 0x2B2C26, 0x17301F}
                          : Bands{0xCDC6EE, 0xBEE0F2, 0xF0E0B0, 0x9AD180};
}

/// The meadow goes on under whatever comes up at the foot of the stage.
inline Lighting lighting() {
    return {skyToMeadow().back(), skyToMeadow().back()};
}

} // namespace madang::race::colours
