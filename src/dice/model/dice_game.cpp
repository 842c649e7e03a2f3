#include "dice/model/dice_game.h"

#include "dice/model/strategy.h"

namespace madang::dice {
namespace {

Players firstTable() {
    return numbered({{Control::Person}, {Control::Normal}, {Control::Normal}});
}

Setup drawn(Players players, BeatenClaim rule, Chance& chance) {
    chance.shuffle(players);
    return {players, rule, Value::rolled(chance)};
}

} // namespace

DiceGame::DiceGame(Chance chance, QObject* parent)
    : TurnModel(drawn(firstTable(), BeatenClaim::IsFree, chance), parent), m_chance(chance), m_lastTable(firstTable()) {
}

Event DiceGame::eventAt(int index) const {
    return {game().positionBefore(index), game().move(index), game().positionBefore(index + 1)};
}

void DiceGame::newGame(const Players& players, BeatenClaim rule) {
    m_lastTable = players;
    begin(drawn(players, rule, m_chance));
    announceRoll();
}

void DiceGame::claim(Value value) {
    make({Move::Kind::Claim, value});
}

void DiceGame::doubt() {
    make({Move::Kind::Doubt, position().secret, Value::rolled(m_chance)});
}

void DiceGame::believe() {
    make({Move::Kind::Believe, Value::rolled(m_chance), Value::rolled(m_chance)});
}

void DiceGame::letComputerMove() {
    if (!isComputersTurn())
        return;
    const Strategy& strategy = strategyOf(setup().players[position().toMove()].control, setup().rule);
    if (!position().claim)
        claim(strategy.claimFor(position().secret, m_chance));
    else if (strategy.doubtsClaim(*position().claim, m_chance))
        doubt();
    else
        believe();
}

void DiceGame::noteHint() {
    liveGame().helped = true;
    emit changed();
}

void DiceGame::make(const Move& move) {
    if (!commit(move))
        return;
    announceRoll(); // a computer's claim is a throw of chance too
    emit happened(eventAt(game().moveCount() - 1));
}

QJsonObject DiceGame::saveExtras() const {
    return {{"table", toJson(m_lastTable)}};
}

Storable::Restoration DiceGame::prepareExtras(const QJsonObject& save) {
    return [this, table = playersFrom(save["table"], fewestSeats, mostSeats)] { m_lastTable = table; };
}

} // namespace madang::dice
