#pragma once

#include "core/table/seated_players.h"

#include <QColor>
#include <QPixmap>

class QPainter;

namespace madang {

QColor colourOf(Character character);

/// The face on a disc of its colour.
void paintFace(QPainter& painter, QPointF centre, double radius, Character character);

/// The same as a square icon.
QPixmap pictureOf(Character character, int side, double pixelRatio);
/// A player's face, which is faint while they are away.
void paintToken(QPainter& painter, QPointF centre, double radius, const SeatedPlayers& seated, int seat);

} // namespace madang
