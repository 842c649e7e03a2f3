#include "games/race/model/rules.h"

#include <span>

namespace madang::race {
namespace {

constexpr EnumNames<Move::Kind, 3> kindNames{"roll", "swap", "bomb"};

} // namespace

QList<int> Rules::actors(const Setup&, const Position& position) {
    return position.isOver() ? QList<int>() : QList{position.toMove()};
}

Move Rules::moveFor(const Setup&, const Position&, int /*seat*/, Choice choice, Chance& chance) {
    return {choice.kind, choice.kind == Move::Kind::Roll ? chance.between(1, 6) : choice.opponent};
}

Event Rules::eventOf(const Setup& setup, const Position& before, Move move, const Position& after, Viewer) {
    Event event{{}, after};
    moved(before, move, setup.rules, &event.effects);
    return event;
}

QJsonValue Rules::toJson(const Setup& setup) {
    return QJsonObject{{"players", madang::toJson(setup.players)},
                       {"noChains", setup.rules.noChains},
                       {"bombBack6", setup.rules.bombSendsBackSix}};
}

QJsonValue Rules::toJson(const Position& position) {
    const auto victim = [](Position::Victim each) { return QJsonArray{each.seat, each.square}; };
    QJsonObject saved{{"squares", json::arrayOf(std::span(position.squares).first(position.seats))},
                      {"owesTurn", json::arrayOf(std::span(position.owesTurn).first(position.seats))},
                      {"turn", position.turn},
                      {"victims", json::arrayOf(position.victims, victim)}};
    if (position.chooser)
        saved["chooser"] = *position.chooser;
    return saved;
}

QJsonValue Rules::toJson(Move move) {
    return QJsonArray{kindNames[move.kind], move.value};
}

Setup Rules::setupFrom(const QJsonValue& value) {
    return {playersFrom(value["players"], mostSeats),
            {json::boolean(value["noChains"]), json::boolean(value["bombBack6"])}};
}

Position Rules::positionFrom(const Setup& setup, const QJsonValue& value) {
    Position position = start(setup);
    const auto seatFrom = [&](const QJsonValue& seat) { return json::integer(seat, 0, position.seats - 1); };
    for (int seat = 0; seat < position.seats; ++seat) {
        position.squares[seat] = json::integer(value["squares"][seat], 0, finish);
        position.owesTurn[seat] = json::boolean(value["owesTurn"][seat]);
    }
    position.turn = seatFrom(value["turn"]);
    if (!value["chooser"].isUndefined())
        position.chooser = seatFrom(value["chooser"]);
    position.victims = json::listOf(json::array(value["victims"]), [&](const QJsonValue& victim) {
        return Position::Victim{seatFrom(victim[0]), json::integer(victim[1], 0, finish)};
    });
    return position;
}

Move Rules::moveFrom(const QJsonValue& value) {
    return {json::named(value[0], kindNames), json::integer(value[1], 0, 6)};
}

} // namespace madang::race
