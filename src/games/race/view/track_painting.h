#pragma once

#include "games/race/model/track.h"

#include <QPainter>

namespace madang::race {

/// The road winds up from a gate at the bottom left to a castle at the top right.
constexpr QSizeF trackSize(960, 730);
constexpr int roadRows = 7;

/// Rows are counted from the bottom, and a half lies between two.
constexpr double heightOfRow(double row) {
    return 682 - 100 * row;
}

QRectF squareRect(int square);

void paintTrack(QPainter& painter);

/// A special square's picture, on a disc of its colour.
void paintBadge(QPainter& painter, const QRectF& rect, Square kind);

void paintHelpPicture(QPainter& painter, const QRectF& target);

} // namespace madang::race
