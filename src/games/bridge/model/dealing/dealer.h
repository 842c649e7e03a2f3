#pragma once

#include "core/job.h"
#include "core/result.h"
#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/dealing/shuffler.h"

namespace madang::bridge {

/// Deals one board after another. Every deal that meets the conditions is equally likely.
using Dealer = std::function<Deal(Shuffler&)>;

/// Picks the quicker method for the conditions, which may take a second. The answer means nothing if it was cancelled.
Result<Dealer, Clash> dealerFor(const Conditions& conditions, const Cancelled& cancelled = neverCancelled);

} // namespace madang::bridge
