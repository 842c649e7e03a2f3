#pragma once

#include "core/json.h"

namespace madang {

/// Who a player appears as. The faces are in resources/common/faces.
enum class Character { Cat, Bear, Owl, Rabbit, Robot, Frog, Fox, Pig, Chick, Elephant, Penguin, Sheep };

constexpr int characterCount = 12;
constexpr EnumNames<Character, characterCount> characterNames{"cat", "bear", "owl",   "rabbit",   "robot",   "frog",
                                                              "fox", "pig",  "chick", "elephant", "penguin", "sheep"};

/// 0xRRGGBB
using Rgb = std::uint32_t;

QString nameOf(Character character);
/// The wish, or else the next one that is not taken. When all are taken, the wish.
Character freeCharacter(Character wish, const QList<Character>& taken);
/// The same in both themes, and dark enough for white text.
Rgb rgbOf(Character character);

} // namespace madang
