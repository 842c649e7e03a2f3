#pragma once

#include <QColor>

/// The cards and the table's markings, which are the same in both themes.
namespace madang::bridge::colours {

inline const QColor redSuit{0xC92F1E};
inline const QColor cardBack{0x2B5FA8};
inline const QColor vulnerable{0xC23524};
inline const QColor paleText{0xCFE6DA};
inline const QColor printInk{Qt::black};

} // namespace madang::bridge::colours
