#pragma once

namespace madang {

/// The effects, named for what makes them.
enum class Sound {
    Slide,
    Knock,
    Bump,
    Drop,
    Place,
    Stamp,
    Dice,
    Cup,
    Word,
    Chips,
    Hops,
    Blast,
    Whoosh,
    Cards,
    Page,
    Star,
    Line,
    Win,
    Draw,
    Loss
};

constexpr int soundCount = static_cast<int>(Sound::Loss) + 1;

/// Returns at once. Nothing is heard if there is no Speaker, or if it is off.
void playSound(Sound sound);

} // namespace madang
