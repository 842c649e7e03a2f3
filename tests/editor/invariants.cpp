#include "support/invariants.h"
#include "games/editor/model/map_document.h"

namespace madang {

namespace {

bool aMapIsAlwaysInHand(const editor::MapDocument& pack) {
    return pack.currentIndex() >= 0 && pack.currentIndex() < pack.levels().size() &&
           tilt::Map::fromShareCode(pack.level().map.shareCode()) == pack.level().map;
}

const bool editorIsWatched = test::addInvariant(aMapIsAlwaysInHand);

} // namespace

} // namespace madang
