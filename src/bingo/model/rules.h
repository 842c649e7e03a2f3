#pragma once

#include "bingo/model/card.h"
#include "core/json.h"

namespace madang::bingo {

enum class Side { Player, Computer };
enum class Outcome { Playing, PlayerWon, ComputerWon, Draw };

constexpr Side otherThan(Side one) {
    return one == Side::Player ? Side::Computer : Side::Player;
}

struct Setup {
    Card player;
    Card computer;
    int target = 4; ///< lines to win

    const Card& cardOf(Side owner) const { return owner == Side::Player ? player : computer; }
    bool operator==(const Setup&) const = default;
};

struct Position {
    Numbers called;
    Side turn = Side::Player;

    bool operator==(const Position&) const = default;
};

int linesOf(const Setup& setup, Side owner, Numbers called);
Outcome outcomeOf(const Setup& setup, Numbers called);

struct Rules {
    using Setup = bingo::Setup;
    using Position = bingo::Position;
    using Move = int; ///< the number called

    static constexpr bool movesCanBeUndone = true;

    static Position start(const Setup&) { return {}; }
    static std::optional<Position> after(const Setup& setup, const Position& position, int number);
    static bool waitsForPerson(const Setup&, const Position& position) { return position.turn == Side::Player; }

    static QJsonValue toJson(const Setup& setup);
    static QJsonValue toJson(const Position& position);
    static QJsonValue toJson(int number) { return number; }
    static Setup setupFrom(const QJsonValue& value);
    static Position positionFrom(const Setup& setup, const QJsonValue& value);
    static int moveFrom(const QJsonValue& value) { return json::integer(value, 1, cellCount); }
};

} // namespace madang::bingo
