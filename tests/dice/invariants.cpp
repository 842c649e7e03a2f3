#include "support/invariants.h"
#include "games/dice/model/dice_game.h"
#include <numeric>

namespace madang {

namespace {

bool pointsOnlyChangeHandsAndTheRoomSeesNoRoll(const dice::DiceGame& game) {
    const dice::View view = game.view(Viewer::room());
    return std::reduce(view.open.points.begin(), view.open.points.end()) ==
               dice::startingPoints * view.players.size() &&
           !view.ownRoll;
}

const bool diceIsWatched = test::addInvariant(pointsOnlyChangeHandsAndTheRoomSeesNoRoll);

} // namespace

} // namespace madang
