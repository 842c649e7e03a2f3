#pragma once

#include "games/bridge/model/cards/board_words.h"

#include <QPainter>

namespace madang::bridge {

/// A narrow card has its suit under its rank, not beside it.
void paintCard(QPainter& painter, const QRectF& rect, Suit suit, int rank, Notation notation);
void paintCardBack(QPainter& painter, const QRectF& rect);

/// The double-dummy table: a row for each declarer and a column for each strain. Makeable contracts are bold.
void paintTricks(QPainter& painter, const QRectF& rect, const Analysis& analysis, Notation notation, const QColor& ink,
                 const QColor& red);

void paintHelpPicture(QPainter& painter, const QRectF& target);

} // namespace madang::bridge
