#pragma once

#include "games/bingo/model/card.h"

#include <QPainter>

namespace madang::bingo {

/// The newest call, and how far its animation has come, from 0 to 1.
struct FreshCall {
    int number = 0; ///< 0 for none
    double time = 1;
};

/// A card is a square of any size.
QRectF cellRect(const QRectF& card, int cell);

/// The cell one step away, or the same one at the edge.
inline int cellBeside(int cell, QPoint step) {
    return std::clamp(cell / side + step.y(), 0, side - 1) * side + std::clamp(cell % side + step.x(), 0, side - 1);
}

/// The frame and the blank tiles.
void paintCardGround(QPainter& painter, const QRectF& rect);

/// The marks, the strikes through full lines, and the numbers. `called` includes the fresh call.
void paintCardFace(QPainter& painter, const QRectF& rect, const Card& card, Numbers called, FreshCall fresh);

void paintCardBack(QPainter& painter, const QRectF& rect);

void paintHelpPicture(QPainter& painter, const QRectF& target);

} // namespace madang::bingo
