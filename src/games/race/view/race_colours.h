#pragma once

#include "widgets/board/backdrop.h"
#include "widgets/style/theme.h"

/// The track and its squares.
namespace madang::race::colours {

inline const Tint wheel{0x7D5A00, 0xFFE394};
inline const Tint mine{0x7E1F14, 0xFAC6BD};
inline const Tint pause{0x3F4D59, 0xD3DBE2};
inline const Tint tunnel{0x5A2FA0, 0xDCCBF7};
inline const QColor blast{0xFF9A2E};
inline const QColor spark{0xFFD24D};

inline QColor road() {
    return theme().isDark ? 0x46545F : 0xD2C6B0;
}

inline QColor arrow() {
    return theme().isDark ? 0x9FADB8 : 0x7D725E;
}

inline Lighting lighting() {
    return theme().isDark ? Lighting{0x24322B, 0x161F1A} : Lighting{0xF5FAEC, 0xDFF0D0};
}

} // namespace madang::race::colours
