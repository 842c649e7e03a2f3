#pragma once

#include <QColor>

/// The things on the table, which are the same in both themes.
namespace madang::dice::colours {

inline const QColor wood{0x5B3D27};
inline const QColor cup{0x923B2A};
inline const QColor gold{0xE6B54F};
inline const QColor doubles{0xFFF0BD};
inline const QColor highStake{0xFFD3A3};

} // namespace madang::dice::colours
