#pragma once

#include "core/result.h"
#include "games/bridge/model/dealing/briefs/brief.h"

namespace madang::bridge {

/// Plain conditions that every deal meets if it meets the brief and its auction starts from that dealer, whoever is
/// vulnerable. A clash may name the first call that the computers never make.
Result<Conditions, Clash> boundsWithAuction(const Brief& brief, Seat dealer);

} // namespace madang::bridge
