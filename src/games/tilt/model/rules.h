#pragma once

#include "core/chance.h"
#include "core/turns/players.h"
#include "core/turns/seats.h"
#include "games/tilt/model/maps/direction.h"
#include "games/tilt/model/maps/map.h"

namespace madang::tilt {

enum class Outcome { Playing, Won, GreenFell, GreenFellBeforeLastRed, GreenFellAfterLastRed };

/// The map with its pieces where they are now.
struct Position {
    Map map;
    Outcome outcome = Outcome::Playing;

    bool operator==(const Position&) const = default;
};

/// Where one piece went in a tilt. A piece that stayed has `to` equal to `from`.
struct Slide {
    Cell piece = Cell::Red;
    QPoint from;
    QPoint to;
    bool drops = false;

    int distance() const { return (to - from).manhattanLength(); }
};

/// One move, piece by piece.
struct Tilt {
    Direction direction = Direction::Up;
    QList<Slide> slides; ///< one for every piece that was on the board
    Position after;
};

/// What a tilt does, or nothing if the game is over or no piece would move. The map must have one hole.
std::optional<Tilt> tilted(const Position& position, Direction direction);

/// The collection that a level was taken from. Loose is one map that was pasted or typed, and Trial is the editor's.
enum class Pack {
    Classic,
    Beginner,
    Intermediate,
    Advanced,
    Master,
    Marathon,
    MyMaps,
    File,
    Random,
    Loose,
    Trial,
    Daily
};

constexpr EnumNames<Pack, 12> packNames{"classic", "beginner", "intermediate", "advanced", "master", "marathon",
                                        "my-maps", "file",     "random",       "loose",    "trial",  "daily"};

/// A level, and where it came from.
struct Puzzle {
    Level level;
    Pack pack = Pack::Loose;
    int number = 1;    ///< its place in the pack, from 1. For a day's puzzle, the Julian day
    QString file = {}; ///< the name of the file that its pack came from

    bool operator==(const Puzzle&) const = default;
};

QJsonValue toJson(const Level& level);
Level levelFrom(const QJsonValue& value);

/// Tilt has one seat.
constexpr int solversSeat = 0;

/// Tilt, as GameRules asks for it. It has no secrets and no chance, so a view is a position and a choice is a move.
struct Rules {
    using Setup = Puzzle;
    using Position = tilt::Position;
    using Move = Direction;
    using Choice = Direction;
    using View = tilt::Position;
    using Event = Tilt;

    static constexpr bool movesCanBeUndone = true;
    static constexpr bool rollsDice = false;

    static Position start(const Puzzle& puzzle) { return {puzzle.level.map}; }
    static std::optional<Position> after(const Puzzle& puzzle, const Position& position, Direction direction);
    static const Players& players(const Puzzle& puzzle);
    static QList<int> actors(const Puzzle& puzzle, const Position& position);
    static Direction moveFor(const Puzzle&, const Position&, int /*seat*/, Direction choice, Chance&) { return choice; }
    static View viewOf(const Puzzle&, const Position& position, Viewer) { return position; }
    static Tilt eventOf(const Puzzle&, const Position& before, Direction move, const Position&, Viewer) {
        return *tilted(before, move);
    }

    static QJsonValue toJson(const Puzzle& puzzle);
    static QJsonValue toJson(const Position& position);
    static QJsonValue toJson(Direction direction) { return directionLetters[direction]; }
    static Puzzle setupFrom(const QJsonValue& value);
    static Position positionFrom(const Puzzle& puzzle, const QJsonValue& value);
    static Direction moveFrom(const QJsonValue& value) { return json::named(value, directionLetters); }
};

} // namespace madang::tilt
