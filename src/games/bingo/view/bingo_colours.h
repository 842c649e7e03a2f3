#pragma once

#include "widgets/board/backdrop.h"
#include "widgets/style/theme.h"

/// The cards and their marks, and the light that they stand in.
namespace madang::bingo::colours {

inline const QColor card{0x0C6A70};
inline const QColor mark{0xFFD24D};
inline const QColor markRim{0xA87700};
inline const QColor strike{223, 64, 45, 150};
inline const QColor hover{0xD5EEEF};
inline const QColor cursor{0xF08A24};
inline const QColor suggestion{0x1D8A55};

inline Lighting lighting() {
    return theme().isDark ? Lighting{0x332D24, 0x1D1A16} : Lighting{0xFFF9E8, 0xF6E8C8};
}

} // namespace madang::bingo::colours
