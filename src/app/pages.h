#pragma once

#include "widgets/page/page_entry.h"

namespace madang {

/// In the order of the tabs. It is generated from MADANG_GAMES.
const QList<PageEntry>& allPages();

inline QKeySequence keysOfTab(int index) {
    return {"Ctrl+" + QString::number(index + 1)};
}

} // namespace madang
