#pragma once

#include "widgets/board/backdrop.h"
#include "widgets/style/theme.h"

/// The things on the table, and the light that they stand in.
namespace madang::dice::colours {

inline const QColor wood{0x5B3D27};
inline const QColor caption{0xE3D5C3};
inline const QColor plate{0x11191E};
inline const QColor bluff{0xC4251A};
inline const QColor truth{0x1B7F4B};
inline const QColor safe{0x1D6BD0};
inline const QColor fellShort{0xB85A0A};
inline const QColor cup{0x923B2A};
inline const QColor gold{0xE6B54F};
inline const QColor doubles{0xFFF0BD};
inline const QColor highStake{0xFFD3A3};

inline Lighting lighting() {
    return {0x4A3526, 0x241912};
}

} // namespace madang::dice::colours
