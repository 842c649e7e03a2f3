#include "support/invariants.h"
#include "games/bridge/model/bridge_model.h"

namespace madang {

namespace {

using namespace bridge;

bool isWhole(const Board& board) {
    return (board.deal[Seat::North] | board.deal[Seat::East] | board.deal[Seat::South] | board.deal[Seat::West]) ==
               Hand::wholePack() &&
           std::ranges::count(board.deal, handSize, &Hand::size) == 4;
}

bool dealsAreWholeAndThePlayIsLegal(const BridgeModel& model) {
    const View view = model.play().homeView();
    const auto hidden = std::ranges::count(view.sight.hands, std::optional<Hand>());
    return std::ranges::all_of(model.document().boards(), isWhole) &&
           (view.isOver() || view.mode == Mode::Explore || hidden >= 2) &&
           (!view.contract ||
            CardPlay(*view.contract).addLegal(cardsOf(view.sight.play.all()), model.play().board().deal));
}

const bool bridgeIsWatched = test::addInvariant(dealsAreWholeAndThePlayIsLegal);

} // namespace

} // namespace madang
