#include "games/tilt/model/daily.h"

#include "games/tilt/model/search/generator.h"

#include <array>

namespace madang::tilt {

namespace {

// Nothing here may change, or a date would get another map.
constexpr std::array<Range, 7> movesByWeekday{{{5, 6}, {7, 8}, {9, 10}, {11, 12}, {13, 14}, {15, 17}, {18, 24}}};
constexpr int mostDailyPieces = 5;
/// There are too few barer maps for every day to have its own.
constexpr int fewestWalls = 5;

} // namespace

Puzzle puzzleOfDay(QDate day) {
    Chance chance(static_cast<std::uint64_t>(day.toJulianDay()));
    const Recipe recipe{{6, 6}, movesByWeekday.at(day.dayOfWeek() - 1), mostDailyPieces, true};
    for (;;) {
        const Map map = generate(recipe, chance, neverCancelled)->map;
        if (map.count(Cell::Wall) >= fewestWalls && map.count(Cell::Green) > 0)
            return {{map, day.toString(Qt::ISODate)}, Pack::Daily, static_cast<int>(day.toJulianDay())};
    }
}

std::optional<QDate> dayOf(const Puzzle& puzzle) {
    return puzzle.pack == Pack::Daily ? std::optional(QDate::fromJulianDay(puzzle.number)) : std::nullopt;
}

int runOfDays(const StarBook& book, QDate today) {
    int run = 0;
    for (QDate day = book.bestOn(today) ? today : today.addDays(-1); book.bestOn(day); day = day.addDays(-1))
        ++run;
    return run;
}

} // namespace madang::tilt
