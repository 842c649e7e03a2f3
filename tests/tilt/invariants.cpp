#include "support/invariants.h"
#include "games/tilt/model/tilt_game.h"

namespace madang {

namespace {

bool onlyPiecesMoveAndNoneAppears(const tilt::TiltGame& game) {
    using tilt::Cell;
    const tilt::Map start = game.puzzle().level.map;
    const tilt::Position now = game.position();
    return now.map.count(Cell::Wall) == start.count(Cell::Wall) && now.map.count(Cell::Hole) == 1 &&
           now.map.count(Cell::Red) <= start.count(Cell::Red) &&
           (now.outcome == tilt::Outcome::Won) ==
               (now.map.count(Cell::Red) == 0 && now.map.count(Cell::Green) == start.count(Cell::Green));
}

const bool tiltIsWatched = test::addInvariant(onlyPiecesMoveAndNoneAppears);

} // namespace

} // namespace madang
