#include "support/invariants.h"
#include "games/bingo/model/bingo_game.h"

namespace madang {

namespace {

bool callsDifferAndHiddenCardsStayHidden(const bingo::BingoGame& game) {
    const bingo::View view = game.view(Viewer::room());
    const bool showsCards = std::ranges::any_of(view.cards, [](const auto& card) { return card.has_value(); });
    return view.position.called.size() == game.moveCount() && showsCards == (!view.terms.hidden || view.isOver()) &&
           std::ranges::all_of(view.winners, [&](int seat) { return view.linesOf(seat) >= view.terms.target; });
}

const bool bingoIsWatched = test::addInvariant(callsDifferAndHiddenCardsStayHidden);

} // namespace

} // namespace madang
