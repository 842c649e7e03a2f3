#pragma once

#include "core/turns/players.h"
#include "games/race/model/moves.h"

namespace madang::race {

struct Setup {
    Players players; ///< in the order of play
    HouseRules rules = {};
};

struct Rules {
    using Setup = race::Setup;
    using Position = race::Position;
    using Move = race::Move;

    static constexpr bool movesCanBeUndone = false;
    static constexpr int mostSeats = mostRacers;

    static Position start(const Setup& setup) { return {static_cast<int>(setup.players.size())}; }
    static std::optional<Position> after(const Setup& setup, const Position& position, Move move) {
        return moved(position, move, setup.rules);
    }
    static bool waitsForPerson(const Setup& setup, const Position& position) {
        return setup.players[position.toMove()].isPerson();
    }

    static QJsonValue toJson(const Setup& setup);
    static QJsonValue toJson(const Position& position);
    static QJsonValue toJson(Move move);
    static Setup setupFrom(const QJsonValue& value);
    static Position positionFrom(const Setup& setup, const QJsonValue& value);
    static Move moveFrom(const QJsonValue& value);
};

} // namespace madang::race
