#pragma once

#include "games/race/model/track.h"

#include <QPainter>

namespace madang::race {

/// The track winds up from the bottom left, in ten rows of ten.
constexpr QSizeF trackSize(660, 610);

QRectF squareRect(int square);

void paintTrack(QPainter& painter);
void paintIcon(QPainter& painter, const QRectF& rect, Square kind);

/// The icon on a small tile of its colour.
void paintBadge(QPainter& painter, const QRectF& rect, Square kind);

void paintHelpPicture(QPainter& painter, const QRectF& target);

} // namespace madang::race
