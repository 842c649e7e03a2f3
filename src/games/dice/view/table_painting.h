#pragma once

#include "games/dice/model/value.h"

#include <QPainter>

namespace madang::dice {

/// The cup stands with the middle of its rim on `foot`. `lift` goes from 0 to 1, and `lean` is in degrees.
/// `under` is drawn only if it is given, whatever the lift.
void paintCup(QPainter& painter, QPointF foot, double lift, double lean, std::optional<Value> under);

/// Two dice side by side, tumbling until `time` is 1.
void paintRoll(QPainter& painter, QPointF centre, double side, Value roll, double time = 1);

constexpr double claimTail = 22;

/// A speech bubble, with a tail that sticks out to the left of `rect`.
void paintClaim(QPainter& painter, const QRectF& rect, const QString& speaker, Value claim);

/// A rung of the ladder, with a dot for each point at stake.
void paintValueTile(QPainter& painter, const QRectF& rect, Value value, std::optional<QColor> lit, bool pointed);

void paintHelpPicture(QPainter& painter, const QRectF& target);

} // namespace madang::dice
