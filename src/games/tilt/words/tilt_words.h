#pragma once

#include "games/tilt/model/length_book.h"
#include "games/tilt/model/rules.h"
#include "games/tilt/model/star_book.h"

namespace madang::tilt {

/// The log's line for a move, counted from 1.
QString describe(const Tilt& tilt, int moveNumber);

QString nameOf(Direction direction);

/// Its stars, and whether it had hints.
QString describe(const Solve& solve);

/// A day's result. It does not give the solution away.
QString lineForChat(QDate day, const Solve& solve);
/// Why a game was lost.
QString describeLoss(Outcome outcome);

/// What stands under a thumbnail: the map's length, or what is wrong with it.
struct Remark {
    QString text;
    bool isFault = false;
};

Remark remarkOn(const Map& map, LengthBook& lengths);

/// What to do on this map. It speaks of greens only if there are some.
QString goalOf(const Map& map);

} // namespace madang::tilt
