#pragma once

#include "core/result.h"
#include "games/bridge/model/dealing/briefs/brief.h"

namespace madang::bridge {

/// The brief as plain conditions on each seat, if that is all that it is.
std::optional<Conditions> plainConditionsOf(const Brief& brief);

/// Plain conditions that every deal meets if it meets the brief, or a clash that has a simple name. It is quick.
Result<Conditions, Clash> boundsOf(const Brief& brief);

} // namespace madang::bridge
