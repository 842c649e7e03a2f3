#include "core/chance.h"

#include "core/system_chance.h"

namespace madang {

std::uint64_t Chance::freshSeed() {
    std::uint64_t seed = 0;
    fillWithSystemChance({&seed, 1});
    return seed;
}

int Chance::below(int count) {
    const auto range = static_cast<std::uint64_t>(count);
    // 2^64 is rarely a multiple of the range. Dropping the remainder keeps every value equally likely.
    const std::uint64_t remainder = (0 - range) % range;
    std::uint64_t drawn = bits();
    while (drawn < remainder)
        drawn = bits();
    return static_cast<int>(drawn % range);
}

} // namespace madang
