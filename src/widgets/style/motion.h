#pragma once

namespace madang {

enum class Motion { Normal, Fast, Off };

void setMotion(Motion motion);

/// How long a movement that usually takes `ms` should take. 0 when animation is off.
int motionTime(int ms);

/// The same for a pause in which people read. Those remain when animation is off.
int readingTime(int ms);

} // namespace madang
