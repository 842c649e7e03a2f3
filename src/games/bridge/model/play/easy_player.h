#pragma once

#include "games/bridge/model/play/sight.h"

namespace madang::bridge {

/// The card that a few rules of thumb give: draw trumps, cash winners, second hand low, third hand high, win cheaply.
Card easyCard(const Sight& sight);

} // namespace madang::bridge
