#pragma once

#include "games/bridge/model/cards/board.h"
#include "games/bridge/view/diagram_painting.h"

namespace madang::bridge {

// One board's part of a page. They are drawn in units of about a tenth of a millimetre, from the cell's corner.

/// The four hands round a compass, in a cell of 640 by 440.
void paintDiagram(QPainter& painter, const Board& board, const Ink& ink);
/// That, large, with the auction and the note.
void paintLesson(QPainter& painter, const QSizeF& cell, const Board& board, const Ink& ink);
void paintOneHand(QPainter& painter, const Board& board, Seat seat, const Ink& ink);
/// In a cell of 960 by 660.
void paintQuestion(QPainter& painter, const Board& board, const Ink& ink);
void paintAnswer(QPainter& painter, const QSizeF& cell, const Board& board, const Ink& ink);

} // namespace madang::bridge
