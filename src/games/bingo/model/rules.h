#pragma once

#include "core/turns/players.h"
#include "core/turns/seats.h"
#include "games/bingo/model/lists/pool.h"

namespace madang::bingo {

/// The levels at which a computer can play.
inline constexpr std::array allLevels{PlayedBy::Easy, PlayedBy::Normal, PlayedBy::Hard, PlayedBy::Expert};

/// What everyone at the table has agreed on.
struct Terms {
    int target = 4; ///< lines to win
    int first = 0;  ///< the seat that makes the first call
    bool tieGoesToPeople = false;
    bool hidden = false;
    bool countsAloud = true; ///< everyone hears how many lines a hidden card has

    bool operator==(const Terms&) const = default;
};

/// What is fixed for a game.
struct Setup {
    Players players;
    QList<Card> cards; ///< by seat
    Terms terms = {};
    Pool pool = {};
};

/// The calls so far, and who is next. Nothing in it is secret.
struct Position {
    Called called;
    int turn = 0;

    bool operator==(const Position&) const = default;
};

/// The number that a seat wants to call.
struct Choice {
    int number = 1;
};

/// A call, with the level of its seat's owner: a computer's level can be changed in mid-game.
struct Move {
    int number = 1;
    PlayedBy playedBy = PlayedBy::Person;
};

/// The Expert plays only where it is exact: at two seats, with a pool that just fills a card.
bool expertIsExact(const Players& players, Grid grid, const Pool& pool);

/// A position as one viewer may see it.
struct View {
    Players players;
    QList<std::optional<Card>> cards; ///< by seat. Hidden cards are missing until the game is over, but for one's own
    Terms terms;
    Position position;
    QList<int> winners; ///< several for a draw
    Grid grid;
    Pool pool;
    QList<std::optional<int>> lines; ///< by seat, where the card is in sight or its count is called out

    bool isOver() const { return !winners.isEmpty(); }

    bool hasExactExpert() const { return expertIsExact(players, grid, pool); }
    std::optional<int> linesOf(int seat) const { return lines[seat]; }

    /// 1 for each winner, and 0 for the rest.
    QList<int> scores() const;
    bool operator==(const View&) const = default;
};

/// A call as one viewer saw it.
struct Event {
    int number = 1;
    View before;
    View after;

    int caller() const { return before.position.turn; }
    QList<int> seatsWithNewLines() const;
    bool operator==(const Event&) const = default;
};

/// Empty while the game goes on.
QList<int> winnersOf(const Setup& setup, const Called& called);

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
    static constexpr int mostSeats = 8;

    static Position start(const Setup& setup) { return {{}, setup.terms.first}; }
    static std::optional<Position> after(const Setup& setup, const Position& position, Move move);
    static const Players& players(const Setup& setup) { return setup.players; }
    static QList<int> actors(const Setup& setup, const Position& position);
    static Move moveFor(const Setup& setup, const Position& position, int seat, Choice choice, Chance& chance);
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
