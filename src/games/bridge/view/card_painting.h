#pragma once

#include "games/bridge/words/board_words.h"

#include <QPainter>

namespace madang::bridge {

/// A playing card of any size. It reads best five wide to seven high.
void paintCard(QPainter& painter, const QRectF& rect, Card card, Notation notation);
void paintCardBack(QPainter& painter, const QRectF& rect);

void paintHelpPicture(QPainter& painter, const QRectF& target);

} // namespace madang::bridge
