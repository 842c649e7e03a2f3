#pragma once

#include "core/turns/players.h"
#include "games/dice/model/value.h"

namespace madang::dice {

constexpr int startingPoints = 10;
constexpr int pointsToStayIn = 2;

enum class BeatenClaim { IsFree, Pays };

/// What the claimer gains from the answerer. A loss is negative.
int gainWhenDoubted(Value roll, Value claim);
int gainWhenBelieved(Value claim, Value newRoll, BeatenClaim rule);

struct Setup {
    Players players; ///< in the order of play
    BeatenClaim rule = BeatenClaim::IsFree;
    Value firstRoll = {};
};

struct Position {
    QList<int> points;
    int claimer = 0;
    Value secret = {};
    std::optional<Value> claim = {};

    int answerer() const { return (claimer + 1) % static_cast<int>(points.size()); }
    int toMove() const { return claim ? answerer() : claimer; }
    bool isOver() const { return std::ranges::min(points) < pointsToStayIn; }
    bool operator==(const Position&) const = default;
};

/// A choice, together with the dice that were rolled because of it.
struct Move {
    enum class Kind { Claim, Doubt, Believe };

    Kind kind = Kind::Claim;
    Value value = {};      ///< the claim, the roll that a doubt uncovers, or the believer's open roll
    Value nextSecret = {}; ///< after an answer
};

struct Rules {
    using Setup = dice::Setup;
    using Position = dice::Position;
    using Move = dice::Move;

    static constexpr bool movesCanBeUndone = false;
    static constexpr int mostSeats = 10;

    static Position start(const Setup& setup);
    static std::optional<Position> after(const Setup& setup, const Position& position, const Move& move);
    static bool waitsForPerson(const Setup& setup, const Position& position) {
        return setup.players[position.toMove()].isPerson();
    }

    static QJsonValue toJson(const Setup& setup);
    static QJsonValue toJson(const Position& position);
    static QJsonValue toJson(const Move& move);
    static Setup setupFrom(const QJsonValue& value);
    static Position positionFrom(const Setup& setup, const QJsonValue& value);
    static Move moveFrom(const QJsonValue& value);
};

} // namespace madang::dice
