#pragma once

#include "core/job.h"
#include "core/range.h"
#include "games/tilt/model/maps/map.h"

namespace madang::tilt {

/// How a map's difficulty should change. Within a range, the hole stays.
struct Wish {
    Range moves;
    bool piecesMayChange = false;
    bool isForLongest = false; ///< in place of the range. If the pieces may change too, so may the hole

    bool operator==(const Wish&) const = default;
};

/// A map that meets a wish.
struct Variant {
    Map map;
    int moves = 0;
    QList<int> changedCells;
};

constexpr int variantsOffered = 3;

/// For the longest, it reports each map that is longer than all before it, until it is cancelled. Otherwise it
/// reports up to three variants of a playable map, those with the fewest changes first. None is another with more
/// changes on top. It may search for long, so it should be cancelled after a while.
void findVariants(const Map& original, const Wish& wish, const Cancelled& cancelled,
                  const std::function<void(const Variant&)>& report);

} // namespace madang::tilt
