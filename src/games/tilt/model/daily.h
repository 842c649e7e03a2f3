#pragma once

#include "games/tilt/model/rules.h"
#include "games/tilt/model/star_book.h"

#include <QDate>

namespace madang::tilt {

/// The same on every computer and in every release. It is easy on Monday and hard on Sunday, and has nothing idle.
Puzzle puzzleOfDay(QDate day);
/// Empty for any other puzzle.
std::optional<QDate> dayOf(const Puzzle& puzzle);

/// How many days in a row have been solved, up to today. Today is not over, so it does not break the run.
int runOfDays(const StarBook& book, QDate today);

} // namespace madang::tilt
