#pragma once

#include "core/turns/players.h"
#include "core/turns/seats.h"
#include "games/dice/model/value.h"

namespace madang::dice {

constexpr int startingPoints = 10;
constexpr int pointsToStayIn = 2;
constexpr int highestStake = 3;
constexpr int mostClaimsEach = 20;

enum class BeatenClaim { IsFree, Pays };

/// What the claimer gains from the answerer. A loss is negative.
int gainWhenDoubted(Value roll, Value claim);
int gainWhenBelieved(Value claim, Value newRoll, BeatenClaim rule);

/// What is fixed for a game.
struct Setup {
    Players players; ///< in the order of play
    BeatenClaim rule = BeatenClaim::IsFree;
    Value firstRoll = {};
    std::optional<int> claimsEach = {}; ///< in a quick game
};

/// All of a position that the whole table knows.
struct OpenPosition {
    QList<int> points;
    int claimer = 0;
    std::optional<Value> claim = {};
    int roundsPlayed = 0;
    std::optional<int> lastRound = {}; ///< of a quick game

    int answerer() const { return (claimer + 1) % static_cast<int>(points.size()); }
    int toMove() const { return claim ? answerer() : claimer; }
    bool isOver() const { return std::ranges::min(points) < pointsToStayIn || roundsPlayed == lastRound; }
    bool operator==(const OpenPosition&) const = default;
};

/// What everyone knows, and the roll under the cup.
struct Position {
    OpenPosition open;
    Value secret = {};

    bool isOver() const { return open.isOver(); }
    QList<int> scores() const { return open.points; }
    bool operator==(const Position&) const = default;
};

/// What a seat says.
struct Choice {
    enum class Kind { Claim, Doubt, Believe };

    Kind kind = Kind::Claim;
    Value claim = {};
};

/// A choice, together with the dice that were rolled because of it.
struct Move {
    using Kind = Choice::Kind;

    Kind kind = Kind::Claim;
    Value value = {};      ///< the claim, the roll that a doubt uncovers, or the believer's open roll
    Value nextSecret = {}; ///< after an answer
};

/// A position as one viewer may see it.
struct View {
    Players players;
    BeatenClaim rule = BeatenClaim::IsFree;
    OpenPosition open;
    std::optional<Value> ownRoll = {}; ///< only for the claimer, until they have claimed

    bool operator==(const View&) const = default;
};

/// A move as everyone saw it. A roll that was believed, and the next one, are no part of it.
struct Event {
    Choice::Kind kind = Choice::Kind::Claim;
    Value shown = {}; ///< the claim, the roll that a doubt uncovered, or the believer's open roll
    OpenPosition before;
    OpenPosition after;

    int claimersGain() const { return after.points[before.claimer] - before.points[before.claimer]; }
    bool operator==(const Event&) const = default;
};

/// Bluff Dice, as GameRules asks for it.
struct Rules {
    using Setup = dice::Setup;
    using Position = dice::Position;
    using Move = dice::Move;
    using Choice = dice::Choice;
    using View = dice::View;
    using Event = dice::Event;

    static constexpr bool movesCanBeUndone = false;
    static constexpr bool rollsDice = true;
    static constexpr int mostSeats = 10;

    static Position start(const Setup& setup);
    static std::optional<Position> after(const Setup& setup, const Position& position, const Move& move);
    static const Players& players(const Setup& setup) { return setup.players; }
    static QList<int> actors(const Setup& setup, const Position& position);
    static Move moveFor(const Setup& setup, const Position& position, int seat, Choice choice, Chance& chance);
    static View viewOf(const Setup& setup, const Position& position, Viewer viewer);
    static Event eventOf(const Setup& setup, const Position& before, const Move& move, const Position& after,
                         Viewer viewer);

    static QJsonValue toJson(const Setup& setup);
    static QJsonValue toJson(const Position& position);
    static QJsonValue toJson(const Move& move);
    static Setup setupFrom(const QJsonValue& value);
    static Position positionFrom(const Setup& setup, const QJsonValue& value);
    static Move moveFrom(const QJsonValue& value);
};

} // namespace madang::dice
