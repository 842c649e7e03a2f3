#pragma once

#include "core/json.h"
#include "games/bingo/model/card.h"

namespace madang::bingo {

enum class Side { Player, Computer };
enum class Outcome { Playing, PlayerWon, ComputerWon, Draw };

enum class Level { Easy, Normal, Hard, Expert };

constexpr EnumNames<Level, 4> levelNames{"easy", "normal", "hard", "expert"};

constexpr Side otherThan(Side one) {
    return one == Side::Player ? Side::Computer : Side::Player;
}

struct Setup {
    Card player;
    Card computer;
    int target = 4; ///< lines to win
    Side first = Side::Player;
    bool tieGoesToPlayer = false;
    bool hidden = false;

    const Card& cardOf(Side owner) const { return owner == Side::Player ? player : computer; }
    bool operator==(const Setup&) const = default;
};

struct Position {
    Numbers called;
    Side turn = Side::Player;

    bool operator==(const Position&) const = default;
};

struct Move {
    int number = 1;
    std::optional<Level> level = {}; ///< at which the computer chose it. It can be changed in mid-game
};

int linesOf(const Setup& setup, Side owner, Numbers called);
Outcome outcomeOf(const Setup& setup, Numbers called);

struct Rules {
    using Setup = bingo::Setup;
    using Position = bingo::Position;
    using Move = bingo::Move;

    static constexpr bool movesCanBeUndone = true;

    static Position start(const Setup& setup) { return {{}, setup.first}; }
    static std::optional<Position> after(const Setup& setup, const Position& position, Move move);
    static bool waitsForPerson(const Setup&, const Position& position) { return position.turn == Side::Player; }

    static QJsonValue toJson(const Setup& setup);
    static QJsonValue toJson(const Position& position);
    static QJsonValue toJson(Move move);
    static Setup setupFrom(const QJsonValue& value);
    static Position positionFrom(const Setup& setup, const QJsonValue& value);
    static Move moveFrom(const QJsonValue& value);
};

} // namespace madang::bingo
