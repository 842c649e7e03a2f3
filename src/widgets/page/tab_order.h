#pragma once

#include <QWidgetList>

namespace madang {

/// Makes Tab go through the controls as they are laid out, not in the order in which they happened to be made.
void orderTabsByLayout(const QWidgetList& roots);

/// A click on a button or a box inside it leaves the keyboard with the board. Someone who came there with Tab keeps
/// their place.
void returnFocusAfterClicks(QWidget& page);

} // namespace madang
