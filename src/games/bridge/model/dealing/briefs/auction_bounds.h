#pragma once

#include "core/result.h"
#include "games/bridge/model/cards/board.h"
#include "games/bridge/model/dealing/conditions.h"

namespace madang::bridge {

/// Plain conditions that every deal meets on which the computers begin with these calls, whoever is vulnerable. The
/// dealer is North here. A clash names the first call that they never make.
Result<Conditions, Clash> boundsOf(const Auction& auction);

/// What meets both. The cards that must be held are the first one's.
Conditions bothOf(Conditions one, const Conditions& other);

} // namespace madang::bridge
