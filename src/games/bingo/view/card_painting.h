#pragma once

#include "games/bingo/model/lists/pool.h"
#include "widgets/table/characters.h"

#include <QPainter>

namespace madang::bingo {

/// A card as it is to be painted.
struct CardFace {
    Card card;
    Pool pool = {};
    Called called = {};

    /// Who called an entry. Without one its stamp is plain.
    std::function<std::optional<Character>(int number)> callerOf = {};
    std::optional<int> freshNumber = {};
    double time = 1; ///< of the fresh call's animation, from 0 to 1
};

/// A card is a square of any size.
QRectF cellRect(const QRectF& card, Grid grid, int cell);

/// The cell one step away, or the same one at the edge.
int cellBeside(Grid grid, int cell, QPoint step);

/// The frame and the blank tiles.
void paintCardGround(QPainter& painter, const QRectF& rect, Grid grid, const QColor& frame);

/// The full lines, the stamps over them, and the entries on top.
void paintCardFace(QPainter& painter, const QRectF& rect, const CardFace& face);
void paintCardBack(QPainter& painter, const QRectF& rect, Grid grid, const QColor& frame);

/// A loop round a line's cells, so that lines which lie side by side stay apart.
void circleLine(QPainter& painter, const QRectF& card, Grid grid, Marks line, const QPen& pen, double drawn = 1);

/// A call, in the colour of its caller.
void paintBall(QPainter& painter, const QRectF& shape, const QColor& colour, const QString& text);

/// An entry, bold and centred. One that is only emoji is a picture, and fills its room. It is safe on any thread.
void drawEntry(QPainter& painter, const QRectF& rect, const QString& text, double largest, const QColor& colour);

void paintHelpPicture(QPainter& painter, const QRectF& target);

} // namespace madang::bingo
