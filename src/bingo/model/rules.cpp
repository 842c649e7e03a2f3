#include "bingo/model/rules.h"

namespace madang::bingo {
namespace {

constexpr EnumNames<Side, 2> sideNames{"player", "computer"};

Card cardFrom(const QJsonValue& value) {
    const std::optional<Card> card = Card::of(json::listOf(json::array(value), Rules::moveFrom));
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
        return Outcome::Draw;
    if (player || computer)
        return player ? Outcome::PlayerWon : Outcome::ComputerWon;
    return Outcome::Playing;
}

std::optional<Position> Rules::after(const Setup& setup, const Position& position, int number) {
    if (!isNumber(number) || position.called.contains(number) || outcomeOf(setup, position.called) != Outcome::Playing)
        return std::nullopt;
    return Position{position.called.with(number), otherThan(position.turn)};
}

QJsonValue Rules::toJson(const Setup& setup) {
    return QJsonObject{{"player", json::arrayOf(setup.player.numbers())},
                       {"computer", json::arrayOf(setup.computer.numbers())},
                       {"lines", setup.target}};
}

QJsonValue Rules::toJson(const Position& position) {
    QJsonArray called;
    for (int number = 1; number <= cellCount; ++number) {
        if (position.called.contains(number))
            called.append(number);
    }
    return QJsonObject{{"called", called}, {"turn", sideNames[position.turn]}};
}

Setup Rules::setupFrom(const QJsonValue& value) {
    return {cardFrom(value["player"]), cardFrom(value["computer"]), json::integer(value["lines"], 1, side)};
}

Position Rules::positionFrom(const Setup&, const QJsonValue& value) {
    Position position{{}, json::named(value["turn"], sideNames)};
    for (const int number : json::listOf(json::array(value["called"]), moveFrom))
        position.called = position.called.with(number);
    return position;
}

} // namespace madang::bingo
