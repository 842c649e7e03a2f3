#pragma once

#include "tilt/model/rules.h"

namespace madang::tilt {

/// The log's line for a move, counted from 1.
QString describe(const Tilt& tilt, int moveNumber);

/// Why a game was lost.
QString describeLoss(Outcome outcome);

} // namespace madang::tilt
