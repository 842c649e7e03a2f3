#pragma once

#include <cstdint>
#include <span>

namespace madang {

/// Fills the words with bits from the system that nobody can predict.
void fillWithSystemChance(std::span<std::uint64_t> words);

} // namespace madang
