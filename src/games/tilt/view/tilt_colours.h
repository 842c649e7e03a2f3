#pragma once

#include "widgets/board/backdrop.h"
#include "widgets/style/theme.h"

/// The tray and its pieces, and the light that they stand in.
namespace madang::tilt::colours {

inline const QColor tray{0x55C0E4};
inline const QColor trayBed{0x2F98C0};
inline const QColor trayEdge{0x1F7399};
inline const QColor floor{0x98D8EE};
inline const QColor wall{0x8592A0};
inline const QColor red{0xE2432F};
inline const QColor green{0x22965C};
inline const QColor holeRim{0x2B8CC4};
inline const QColor hole{0x06203A};
inline const QColor cursor{0x10324A};

inline Lighting lighting() {
    return theme().isDark ? Lighting{0x26343D, 0x172027} : Lighting{0xE6F3F8, 0xC8E3ED};
}

} // namespace madang::tilt::colours
