#pragma once

#include "bingo/model/card.h"

#include <QPainter>

namespace madang::bingo {

/// The newest call, and how far its animation has come, from 0 to 1.
struct FreshCall {
    int number = 0; ///< 0 for none
    double time = 1;
};

/// A card is a square of any size.
QRectF cellRect(const QRectF& card, int cell);

/// The frame and the blank tiles.
void paintCardGround(QPainter& painter, const QRectF& rect);

/// The marks, the strikes through full lines, and the numbers. `called` includes the fresh call.
void paintCardFace(QPainter& painter, const QRectF& rect, const Card& card, Numbers called, FreshCall fresh);

void paintHelpPicture(QPainter& painter, const QRectF& target);

} // namespace madang::bingo
