#pragma once

#include "core/chance.h"
#include "core/turns/players.h"
#include "core/turns/seats.h"
#include "games/race/model/moves.h"

namespace madang::race {

/// What is fixed for a game.
struct Setup {
    Players players; ///< in the order of play
    HouseRules rules = {};
};

/// What a seat wants: to roll, or at the wheel to swap with an opponent or bomb them.
struct Choice {
    Move::Kind kind = Move::Kind::Roll;
    int opponent = 0;
};

/// A position, which is the same for every viewer.
struct View {
    Players players;
    HouseRules rules;
    Position position;
};

/// All that a move set off, and where that left everyone.
struct Event {
    QList<Effect> effects;
    Position after;
};

/// Flying Chess, as GameRules asks for it.
struct Rules {
    using Setup = race::Setup;
    using Position = race::Position;
    using Move = race::Move;
    using Choice = race::Choice;
    using View = race::View;
    using Event = race::Event;

    static constexpr bool movesCanBeUndone = false;
    static constexpr bool rollsDice = true;
    static constexpr int mostSeats = mostRacers;

    static Position start(const Setup& setup) { return {static_cast<int>(setup.players.size())}; }
    static std::optional<Position> after(const Setup& setup, const Position& position, Move move) {
        return moved(position, move, setup.rules);
    }
    static const Players& players(const Setup& setup) { return setup.players; }
    static QList<int> actors(const Setup& setup, const Position& position);
    static Move moveFor(const Setup& setup, const Position& position, int seat, Choice choice, Chance& chance);
    static View viewOf(const Setup& setup, const Position& position, Viewer) {
        return {setup.players, setup.rules, position};
    }
    static Event eventOf(const Setup& setup, const Position& before, Move move, const Position& after, Viewer viewer);

    static QJsonValue toJson(const Setup& setup);
    static QJsonValue toJson(const Position& position);
    static QJsonValue toJson(Move move);
    static Setup setupFrom(const QJsonValue& value);
    static Position positionFrom(const Setup& setup, const QJsonValue& value);
    static Move moveFrom(const QJsonValue& value);
};

} // namespace madang::race
