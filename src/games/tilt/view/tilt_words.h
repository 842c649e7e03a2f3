#pragma once

#include "games/tilt/model/rules.h"
#include "games/tilt/model/star_book.h"

namespace madang::tilt {

/// The log's line for a move, counted from 1.
QString describe(const Tilt& tilt, int moveNumber);

QString nameOf(Direction direction);

/// Its stars, and whether it had hints.
QString describe(const Solve& solve);

/// Why a game was lost.
QString describeLoss(Outcome outcome);

} // namespace madang::tilt
