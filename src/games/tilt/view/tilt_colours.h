#pragma once

#include <QColor>

/// The tray and its pieces, which are the same in both themes.
namespace madang::tilt::colours {

inline const QColor tray{0x4FBBE0};
inline const QColor trayEdge{0x2A86AD};
inline const QColor floor{0x86D0E9};
inline const QColor wall{0x74828E};
inline const QColor red{0xDF402D};
inline const QColor green{0x1D8A55};
inline const QColor holeRim{0x0068A5};
inline const QColor hole{0x06263F};
inline const QColor cursor{0x10324A};

} // namespace madang::tilt::colours
