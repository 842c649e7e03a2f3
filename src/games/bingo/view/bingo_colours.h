#pragma once

#include <QColor>

/// The cards and their marks, which are the same in both themes.
namespace madang::bingo::colours {

inline const QColor card{0x0C6A70};
inline const QColor mark{0xFFD24D};
inline const QColor markRim{0xA87700};
inline const QColor strike{223, 64, 45, 150};
inline const QColor hover{0xD5EEEF};
inline const QColor cursor{0xF08A24};
inline const QColor suggestion{0x1D8A55};

} // namespace madang::bingo::colours
