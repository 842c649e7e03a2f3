#pragma once

#include "core/job.h"
#include "core/range.h"
#include "games/tilt/model/maps/map.h"

namespace madang::tilt {

/// How a map's difficulty should change. The hole always stays.
struct Wish {
    Range moves;
    bool piecesMayChange = false;

    bool operator==(const Wish&) const = default;
};

/// A map that meets a wish.
struct Variant {
    Map map;
    int moves = 0;
    QList<int> changedCells;
};

constexpr int variantsOffered = 3;

/// Reports up to three variants of a playable map, those with the fewest changes first. None is another with more
/// changes on top. It may search for long, so it should be cancelled after a while.
void findVariants(const Map& original, const Wish& wish, const Cancelled& cancelled,
                  const std::function<void(const Variant&)>& report);

} // namespace madang::tilt
