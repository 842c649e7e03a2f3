#pragma once

#include "core/range.h"
#include "games/bridge/model/cards/notation.h"
#include "games/bridge/model/play/play_rules.h"

class QPainter;
class QRectF;

namespace madang::bridge {

// The small pictures in the panel beside a game.

/// Thirteen slots. That seat's side fills them from the left and the other from the right, and those that it needs are
/// outlined.
void paintTrickStrip(QPainter& painter, const QRectF& rect, const View& view, Seat seat);

/// A side's points on a scale that shows what game and slam take.
void paintPointsGauge(QPainter& painter, const QRectF& rect, Range points);

/// A line for each board that has ended, under two of headings.
void paintMatch(QPainter& painter, const QRectF& rect, const Match& match, Notation notation);
int linesOfMatch(const Match& match);

} // namespace madang::bridge
