#pragma once

#include "widgets/sound/sound.h"

#include <cstdint>
#include <vector>

namespace madang {

constexpr int sampleRate = 44'100;

/// One channel. Every sound starts and ends in silence, and all are about equally loud.
std::vector<std::int16_t> samplesOf(Sound sound);

/// Whether it is a few notes, whose pitch must not be varied.
bool isTune(Sound sound);

} // namespace madang
