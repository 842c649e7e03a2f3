#pragma once

#include "games/race/model/moves.h"
#include "widgets/table/cast.h"

namespace madang::race {

QString nameOf(Square kind);

/// A few words for the legend.
QString effectOf(Square kind);

/// A square's number, and what it does.
QString describeSquare(int square);

QString describe(const Cast& cast, const Link& link);

} // namespace madang::race
