#include "support/invariants.h"
#include "games/bridge/model/set/bridge_table.h"

namespace madang {

namespace {

using namespace bridge;

bool isWhole(const Board& board) {
    return (board.deal[Seat::North] | board.deal[Seat::East] | board.deal[Seat::South] | board.deal[Seat::West]) ==
               Hand::wholePack() &&
           std::ranges::count(board.deal, handSize, &Hand::size) == 4;
}

bool dealsAreWholeAndThePlayIsLegal(const BridgeTable& table) {
    const View view = table.play().homeView();
    const auto hidden = std::ranges::count(view.sight.hands, std::optional<Hand>());
    return std::ranges::all_of(table.boards(), isWhole) &&
           (view.isOver() || view.mode == Mode::Explore || hidden >= 2) &&
           (!view.contract ||
            CardPlay(*view.contract).addLegal(cardsOf(view.sight.play.all()), table.play().board().deal));
}

const bool added = test::addInvariant(dealsAreWholeAndThePlayIsLegal);

} // namespace

} // namespace madang
