#pragma once

#include "widgets/board/backdrop.h"
#include "widgets/style/theme.h"

/// The cards and the table's markings, and the light that they stand in.
namespace madang::bridge::colours {

inline const QColor redSuit{0xC92F1E};
inline const QColor cardBack{0x2B5FA8};
inline const QColor cardEdge{0xB9B4A6};
inline const QColor gold{0xD9A020};
inline const QColor cursor{0x35B6F2};
inline const QColor gameTile{0xFFEBB0};
inline const QColor keyFace{0xF1EFE9};
inline const QColor keyChosen{0x0B7A80};
inline const QColor passFace{0xDDF0E3};
inline const QColor passInk{0x17633A};
inline const QColor guess{0xF5B021};
inline const QColor plate{0x0F3B2B};
inline const QColor vulnerable{0xE5452F};
inline const QColor paleRed{0xFFB3A8};
inline const QColor paleText{0xCFE6DA};
inline const QColor printInk{Qt::black};

inline Lighting lighting() {
    return {0x2A7D5C, 0x165239};
}

} // namespace madang::bridge::colours
