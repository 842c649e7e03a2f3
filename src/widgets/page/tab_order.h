#pragma once

#include <QWidgetList>

namespace madang {

/// Makes Tab go through the controls as they are laid out, not in the order in which they happened to be made.
void orderTabsByLayout(const QWidgetList& roots);

} // namespace madang
