#pragma once

#include "games/bridge/model/play/sight.h"

namespace madang::bridge {

/// Deals that agree with a sight, and whose hidden hands nearly always fit their calls. A call is only evidence: where
/// the cards show it to be untrue, the hands come as near to it as they can.
QList<Deal> likelyDeals(const Sight& sight, int count, Chance& chance);

} // namespace madang::bridge
