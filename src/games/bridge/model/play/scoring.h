#pragma once

#include "games/bridge/model/cards/contract.h"

namespace madang::bridge {

/// Both give declarer's score for ending with so many tricks. It is negative if the contract fails.
int duplicateScore(const Contract& contract, int tricks, bool vulnerable);
int minibridgeScore(const Contract& contract, int tricks);

} // namespace madang::bridge
