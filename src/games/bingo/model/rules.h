#pragma once

#include "core/turns/players.h"
#include "core/turns/seats.h"
#include "games/bingo/model/card.h"

namespace madang::bingo {

/// The levels at which a computer can play.
inline constexpr std::array allLevels{PlayedBy::Easy, PlayedBy::Normal, PlayedBy::Hard, PlayedBy::Expert};

/// What everyone at the table has agreed on.
struct Terms {
    int target = 4; ///< lines to win
    int first = 0;  ///< the seat that makes the first call
    bool tieGoesToPeople = false;
    bool hidden = false;

    bool operator==(const Terms&) const = default;
};

/// What is fixed for a game.
struct Setup {
    Players players;
    QList<Card> cards; ///< by seat
    Terms terms = {};
};

/// The calls so far, and who is next. Nothing in it is secret.
struct Position {
    Numbers called;
    int turn = 0;

    bool operator==(const Position&) const = default;
};

/// The number that a seat wants to call.
struct Choice {
    int number = 1;
};

/// A call, with who chose it: a computer's level can be changed in mid-game.
struct Move {
    int number = 1;
    PlayedBy playedBy = PlayedBy::Person;
};

/// A position as one viewer may see it.
struct View {
    Players players;
    QList<std::optional<Card>> cards; ///< by seat. Hidden cards are missing until the game is over, but for one's own
    Terms terms;
    Position position;
    QList<int> winners; ///< several for a draw

    bool isOver() const { return !winners.isEmpty(); }

    /// Empty for a card that cannot be seen.
    std::optional<int> linesOf(int seat) const;
    bool operator==(const View&) const = default;
};

/// A call as one viewer saw it.
struct Event {
    int number = 1;
    View before;
    View after;

    int caller() const { return before.position.turn; }
    bool operator==(const Event&) const = default;
};

/// Empty while the game goes on.
QList<int> winnersOf(const Setup& setup, Numbers called);

/// Bingo, as GameRules asks for it.
struct Rules {
    using Setup = bingo::Setup;
    using Position = bingo::Position;
    using Move = bingo::Move;
    using Choice = bingo::Choice;
    using View = bingo::View;
    using Event = bingo::Event;

    static constexpr bool movesCanBeUndone = true;
    static constexpr bool rollsDice = false;
    static constexpr int mostSeats = 2;

    static Position start(const Setup& setup) { return {{}, setup.terms.first}; }
    static std::optional<Position> after(const Setup& setup, const Position& position, Move move);
    static const Players& players(const Setup& setup) { return setup.players; }
    static QList<int> actors(const Setup& setup, const Position& position);
    static Move moveFor(const Setup& setup, const Position& position, Choice choice, Chance& chance);
    static View viewOf(const Setup& setup, const Position& position, Viewer viewer);
    static Event eventOf(const Setup& setup, const Position& before, Move move, const Position& after, Viewer viewer);

    static QJsonValue toJson(const Setup& setup);
    static QJsonValue toJson(const Position& position);
    static QJsonValue toJson(Move move);
    static Setup setupFrom(const QJsonValue& value);
    static Position positionFrom(const Setup& setup, const QJsonValue& value);
    static Move moveFrom(const QJsonValue& value);
};

} // namespace madang::bingo
