#include "games/dice/model/dice_game.h"

#include "games/dice/model/strategy.h"

namespace madang::dice {
namespace {

Players firstTable() {
    return numbered({{PlayedBy::Person}, {PlayedBy::Normal}, {PlayedBy::Normal}});
}

Setup firstGame(Chance& chance) {
    // On a first visit the person moves first.
    return {firstTable(), BeatenClaim::IsFree, Value::rolled(chance)};
}

} // namespace

DiceGame::DiceGame(Chance source, QObject* parent) : TableModel(firstGame(source), firstTable(), source, parent) {}

void DiceGame::newGame(const Players& players, BeatenClaim rule) {
    begin({drawSeats(players), rule, Value::rolled(chance())});
}

std::optional<Choice> DiceGame::choiceOf(int seat, const View& view) {
    return strategyOf(view.players[seat].playedBy, view.rule).choiceIn(view, chance());
}

} // namespace madang::dice
