#pragma once

#include "dice/model/value.h"

#include <QPainter>

namespace madang::dice {

/// The cup stands with the middle of its rim on `foot`. `lift` goes from 0 to 1, and `lean` is in degrees.
/// `under` is drawn only if it is given, whatever the lift.
void paintCup(QPainter& painter, QPointF foot, double lift, double lean, std::optional<Value> under);

/// Two dice side by side, tumbling until `time` is 1.
void paintRoll(QPainter& painter, QPointF centre, double side, Value roll, double time = 1);

/// A speech bubble that points to the left.
void paintClaim(QPainter& painter, const QRectF& rect, const QString& speaker, Value claim);

void paintHelpPicture(QPainter& painter, const QRectF& target);

} // namespace madang::dice
