#pragma once

#include "core/turns/character.h"

#include <QColor>

class QPainter;

namespace madang {

QColor colourOf(Character character);

/// The face on a disc of its colour.
void paintFace(QPainter& painter, QPointF centre, double radius, Character character);

} // namespace madang
