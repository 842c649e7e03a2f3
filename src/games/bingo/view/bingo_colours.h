#pragma once

#include "widgets/board/backdrop.h"
#include "widgets/style/theme.h"

/// The cards and their marks, and the light that they stand in.
namespace madang::bingo::colours {

inline const QColor card{0x0C6A70};
inline const QColor line{0xFFC93D};
inline const QColor pipRim{0xA87700};
inline const QColor plainStamp{0x1B7F4B};
inline const QColor chalk{0xBCD3D4};
inline const QColor hover{0xD5EEEF};
inline const QColor cursor{0xF08A24};
inline const QColor suggestion{0x1B7F4B};
inline const QColor mistake{0xC4251A};

inline Lighting lighting() {
    return theme().isDark ? Lighting{0x332D24, 0x1D1A16} : Lighting{0xFFF9E8, 0xF6E8C8};
}

inline Lighting classroomLighting() {
    return {0x14494D, 0x0C272B};
}

} // namespace madang::bingo::colours
