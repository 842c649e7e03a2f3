#include "games/bingo/model/rules.h"

namespace madang::bingo {
namespace {

constexpr EnumNames<Side, 2> sideNames{"player", "computer"};

int numberFrom(const QJsonValue& value) {
    return json::integer(value, 1, cellCount);
}

Card cardFrom(const QJsonValue& value) {
    const std::optional<Card> card = Card::of(json::listOf(json::array(value), numberFrom));
    json::require(card.has_value());
    return *card;
}

} // namespace

int linesOf(const Setup& setup, Side owner, Numbers called) {
    return fullLines(setup.cardOf(owner).marks(called));
}

Outcome outcomeOf(const Setup& setup, Numbers called) {
    const bool player = linesOf(setup, Side::Player, called) >= setup.target;
    const bool computer = linesOf(setup, Side::Computer, called) >= setup.target;
    if (player && computer)
        return setup.tieGoesToPlayer ? Outcome::PlayerWon : Outcome::Draw;
    if (player || computer)
        return player ? Outcome::PlayerWon : Outcome::ComputerWon;
    return Outcome::Playing;
}

std::optional<Position> Rules::after(const Setup& setup, const Position& position, Move move) {
    const int number = move.number;
    if (!isNumber(number) || position.called.contains(number) || outcomeOf(setup, position.called) != Outcome::Playing)
        return std::nullopt;
    return Position{position.called.with(number), otherThan(position.turn)};
}

QJsonValue Rules::toJson(const Setup& setup) {
    return QJsonObject{{"player", json::arrayOf(setup.player.numbers())},
                       {"computer", json::arrayOf(setup.computer.numbers())},
                       {"lines", setup.target},
                       {"first", sideNames[setup.first]},
                       {"tieGoesToPlayer", setup.tieGoesToPlayer},
                       {"hidden", setup.hidden}};
}

QJsonValue Rules::toJson(const Position& position) {
    QJsonArray called;
    for (int number = 1; number <= cellCount; ++number) {
        if (position.called.contains(number))
            called.append(number);
    }
    return QJsonObject{{"called", called}, {"turn", sideNames[position.turn]}};
}

QJsonValue Rules::toJson(Move move) {
    return move.level ? QJsonValue(QJsonArray{move.number, levelNames[*move.level]}) : move.number;
}

Move Rules::moveFrom(const QJsonValue& value) {
    return value.isArray() ? Move{numberFrom(value[0]), json::named(value[1], levelNames)} : Move{numberFrom(value)};
}

Setup Rules::setupFrom(const QJsonValue& value) {
    return {cardFrom(value["player"]),
            cardFrom(value["computer"]),
            json::integer(value["lines"], 1, side),
            json::named(value["first"], sideNames),
            json::boolean(value["tieGoesToPlayer"]),
            json::boolean(value["hidden"])};
}

Position Rules::positionFrom(const Setup& setup, const QJsonValue& value) {
    Position position{{}, json::named(value["turn"], sideNames)};
    for (const int number : json::listOf(json::array(value["called"]), numberFrom))
        position.called = position.called.with(number);
    json::require((position.turn == setup.first) == (position.called.size() % 2 == 0));
    return position;
}

} // namespace madang::bingo
