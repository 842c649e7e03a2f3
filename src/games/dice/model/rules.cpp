#include "games/dice/model/rules.h"

#include <numeric>

namespace madang::dice {
namespace {

constexpr EnumNames<Move::Kind, 3> kindNames{"claim", "doubt", "believe"};

Value valueFrom(const QJsonValue& number) {
    const std::optional<Value> value = Value::ofNumber(number.toInt());
    json::require(value.has_value());
    return *value;
}

std::optional<int> lastRoundOf(const Setup& setup) {
    return setup.claimsEach ? std::optional(*setup.claimsEach * static_cast<int>(setup.players.size())) : std::nullopt;
}

} // namespace

int gainWhenDoubted(Value roll, Value claim) {
    return claim > roll ? -roll.stake() : roll.stake();
}

int gainWhenBelieved(Value claim, Value newRoll, BeatenClaim rule) {
    if (newRoll < claim)
        return claim.stake();
    return newRoll > claim && rule == BeatenClaim::Pays ? -newRoll.stake() : 0;
}

Position Rules::start(const Setup& setup) {
    return {{QList<int>(setup.players.size(), startingPoints), 0, {}, 0, lastRoundOf(setup)}, setup.firstRoll};
}

std::optional<Position> Rules::after(const Setup& setup, const Position& position, const Move& move) {
    const OpenPosition& open = position.open;
    const bool claims = move.kind == Move::Kind::Claim;
    if (open.isOver() || claims == open.claim.has_value())
        return std::nullopt;
    if (claims)
        return Position{{open.points, open.claimer, move.value, open.roundsPlayed, open.lastRound}, position.secret};

    const int gain = move.kind == Move::Kind::Doubt ? gainWhenDoubted(position.secret, *open.claim)
                                                    : gainWhenBelieved(*open.claim, move.value, setup.rule);
    OpenPosition next{open.points, open.answerer(), {}, open.roundsPlayed + 1, open.lastRound};
    next.points[open.claimer] += gain;
    next.points[open.answerer()] -= gain;
    return Position{next, move.nextSecret};
}

QList<int> Rules::actors(const Setup&, const Position& position) {
    return position.isOver() ? QList<int>() : QList{position.open.toMove()};
}

Move Rules::moveFor(const Setup&, const Position& position, int /*seat*/, Choice choice, Chance& chance) {
    if (choice.kind == Choice::Kind::Claim)
        return {choice.kind, choice.claim};
    const Value shown = choice.kind == Choice::Kind::Doubt ? position.secret : Value::rolled(chance);
    return {choice.kind, shown, Value::rolled(chance)};
}

View Rules::viewOf(const Setup& setup, const Position& position, Viewer viewer) {
    const OpenPosition& open = position.open;
    const bool holdsCup = viewer.sitsAt(open.claimer) && !open.claim && !open.isOver();
    return {setup.players, setup.rule, open, holdsCup ? std::optional(position.secret) : std::nullopt};
}

Event Rules::eventOf(const Setup&, const Position& before, const Move& move, const Position& after, Viewer) {
    return {move.kind, move.value, before.open, after.open};
}

QJsonValue Rules::toJson(const Setup& setup) {
    return QJsonObject{{"players", madang::toJson(setup.players)},
                       {"beatenClaimPays", setup.rule == BeatenClaim::Pays},
                       {"firstRoll", setup.firstRoll.number()},
                       {"claimsEach", setup.claimsEach.value_or(0)}};
}

QJsonValue Rules::toJson(const Position& position) {
    QJsonObject saved{{"points", json::arrayOf(position.open.points)},
                      {"claimer", position.open.claimer},
                      {"roundsPlayed", position.open.roundsPlayed},
                      {"roll", position.secret.number()}};
    if (position.open.claim)
        saved["claim"] = position.open.claim->number();
    return saved;
}

QJsonValue Rules::toJson(const Move& move) {
    QJsonArray saved{kindNames[move.kind], move.value.number()};
    if (move.kind != Move::Kind::Claim)
        saved.append(move.nextSecret.number());
    return saved;
}

Setup Rules::setupFrom(const QJsonValue& value) {
    const int claims = json::integer(value["claimsEach"], 0, mostClaimsEach);
    return {playersFrom(value["players"], mostSeats),
            json::boolean(value["beatenClaimPays"]) ? BeatenClaim::Pays : BeatenClaim::IsFree,
            valueFrom(value["firstRoll"]), claims > 0 ? std::optional(claims) : std::nullopt};
}

Position Rules::positionFrom(const Setup& setup, const QJsonValue& value) {
    const int seats = static_cast<int>(setup.players.size());
    const int total = seats * startingPoints;
    // Field by field: GCC 12 destroys a nested aggregate twice if a later initialiser throws.
    Position position = start(setup);
    OpenPosition& open = position.open;
    open.points = json::listOf(json::array(value["points"], seats, seats),
                               [total](const QJsonValue& points) { return json::integer(points, -1, total + 1); });
    open.claimer = json::integer(value["claimer"], 0, seats - 1);
    open.roundsPlayed = json::integer(value["roundsPlayed"], 0, open.lastRound.value_or(INT_MAX / 2));
    position.secret = valueFrom(value["roll"]);
    if (!value["claim"].isUndefined())
        open.claim = valueFrom(value["claim"]);
    json::require(std::accumulate(open.points.cbegin(), open.points.cend(), 0) == total);
    return position;
}

Move Rules::moveFrom(const QJsonValue& value) {
    const Move::Kind kind = json::named(value[0], kindNames);
    return {kind, valueFrom(value[1]), kind == Move::Kind::Claim ? Value() : valueFrom(value[2])};
}

} // namespace madang::dice
