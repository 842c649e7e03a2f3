#pragma once

#include "core/json.h"

#include <QColor>

class QPainter;

namespace madang {

/// Who a player appears as. The faces are in resources/common/faces.
enum class Character { Cat, Bear, Owl, Rabbit, Robot, Frog, Fox, Pig, Chick, Elephant, Penguin, Sheep };

constexpr int characterCount = 12;
constexpr EnumNames<Character, characterCount> characterNames{"cat", "bear", "owl",   "rabbit",   "robot",   "frog",
                                                              "fox", "pig",  "chick", "elephant", "penguin", "sheep"};

QString nameOf(Character character);

/// The same in both themes, and dark enough for white text.
QColor colourOf(Character character);

/// The face on a disc of its colour.
void paintFace(QPainter& painter, QPointF centre, double radius, Character character);

} // namespace madang
