#include "games/dice/model/dice_game.h"

#include "games/dice/model/strategy.h"

namespace madang::dice {
namespace {

Players firstTable() {
    return numbered({{PlayedBy::Person}, {PlayedBy::Normal}, {PlayedBy::Normal}});
}

Setup firstGame(Chance& chance) {
    Players players = firstTable();
    chance.shuffle(players);
    return {players, BeatenClaim::IsFree, Value::rolled(chance)};
}

} // namespace

DiceGame::DiceGame(Chance source, QObject* parent) : TableModel(firstGame(source), firstTable(), source, parent) {}

Event DiceGame::eventAt(int index) const {
    return {game().positionBefore(index), game().move(index), game().positionBefore(index + 1)};
}

void DiceGame::newGame(const Players& players, BeatenClaim rule) {
    begin({seat(players), rule, Value::rolled(chance())});
    announceRoll();
}

void DiceGame::claim(Value value) {
    make({Move::Kind::Claim, value});
}

void DiceGame::doubt() {
    make({Move::Kind::Doubt, position().secret, Value::rolled(chance())});
}

void DiceGame::believe() {
    make({Move::Kind::Believe, Value::rolled(chance()), Value::rolled(chance())});
}

void DiceGame::letComputerMove() {
    if (!isComputersTurn())
        return;
    const Strategy& strategy = strategyOf(setup().players[position().toMove()].playedBy, setup().rule);
    if (!position().claim)
        claim(strategy.claimFor(position().secret, chance()));
    else if (strategy.doubtsClaim(*position().claim, chance()))
        doubt();
    else
        believe();
}

void DiceGame::make(const Move& move) {
    if (!commit(move))
        return;
    announceRoll(); // a computer's claim is a throw of chance too
    emit happened(eventAt(game().moveCount() - 1));
}

} // namespace madang::dice
