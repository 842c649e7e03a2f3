#include "bingo/model/bingo_game.h"

#include "bingo/model/simple_callers.h"

namespace madang::bingo {
namespace {

Setup dealt(Chance& chance) {
    return {Card::shuffled(chance), Card::shuffled(chance)};
}

Marks choicesOf(Level level, Marks marks) {
    switch (level) {
    case Level::Easy: return easyChoices(marks);
    case Level::Normal: return normalChoices(marks);
    case Level::Hard: break;
    }
    return hardChoices(marks);
}

} // namespace

BingoGame::BingoGame(Chance chance, QObject* parent) : TurnModel(dealt(chance), parent), m_chance(chance) {}

Call BingoGame::callAt(int index) const {
    return {game().positionBefore(index).turn, game().move(index), game().positionBefore(index + 1)};
}

void BingoGame::newGame() {
    begin(dealt(m_chance));
}

void BingoGame::setLevel(Level level) {
    m_level = level;
    emit changed();
}

void BingoGame::call(int number) {
    if (isTurnOf(Side::Player))
        makeCall(number);
}

void BingoGame::letComputerCall() {
    if (!isTurnOf(Side::Computer))
        return;
    const Card& card = setup().computer;
    makeCall(card.numberAt(anyOf(choicesOf(m_level, card.marks(position().called)), m_chance)));
}

void BingoGame::makeCall(int number) {
    if (commit(number))
        emit called(callAt(game().moveCount() - 1));
}

std::optional<GameResult> BingoGame::result() const {
    using enum GameResult::Ending;
    if (outcome() == Outcome::Playing)
        return std::nullopt;
    return GameResult{outcome() == Outcome::PlayerWon ? Won
                      : outcome() == Outcome::Draw    ? Drawn
                                                      : Lost,
                      levelNames[m_level]};
}

QJsonObject BingoGame::saveExtras() const {
    return {{"level", levelNames[m_level]}};
}

Storable::Restoration BingoGame::prepareExtras(const QJsonObject& save) {
    return [this, saved = json::named(save["level"], levelNames)] { m_level = saved; };
}

} // namespace madang::bingo
