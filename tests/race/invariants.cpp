#include "support/invariants.h"
#include "games/race/model/race_game.h"
#include "games/race/model/track.h"

namespace madang {

namespace {

bool everyoneIsOnTheTrackAndOneAtMostHasFinished(const race::RaceGame& game) {
    const QList<int> squares = game.view(Viewer::room()).position.scores();
    return std::ranges::min(squares) >= 0 && std::ranges::max(squares) <= race::finish &&
           squares.count(race::finish) == (game.actors().isEmpty() ? 1 : 0);
}

const bool raceIsWatched = test::addInvariant(everyoneIsOnTheTrackAndOneAtMostHasFinished);

} // namespace

} // namespace madang
