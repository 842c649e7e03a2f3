#pragma once

#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

/// How often each value comes up, as shares that add up to 1.
struct Distribution {
    QList<double> inSet;
    QList<double> inFreeDeal; ///< exact
};

/// Of every hand, from 0 HCP up.
Distribution pointsIn(const QList<Board>& boards);

/// Of every suit in every hand, from a void up.
Distribution suitLengthsIn(const QList<Board>& boards);

} // namespace madang::bridge
