#pragma once

#include "games/tilt/model/maps/direction.h"
#include "games/tilt/model/maps/map.h"

namespace madang::tilt {

enum class Outcome { Playing, Won, GreenFell, GreenFellBeforeLastRed, GreenFellAfterLastRed };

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

struct Tilt {
    Direction direction = Direction::Up;
    QList<Slide> slides; ///< one for every piece that was on the board
    Position after;
};

/// What a tilt does, or nothing if the game is over or no piece would move. The map must have one hole.
std::optional<Tilt> tilted(const Position& position, Direction direction);

/// The collection that a level was taken from. Loose is a map that was pasted, typed or sent by the editor.
enum class Pack { Classic, Beginner, Intermediate, Advanced, Master, Marathon, MyMaps, File, Random, Loose };

constexpr EnumNames<Pack, 10> packNames{"classic",  "beginner", "intermediate", "advanced", "master",
                                        "marathon", "my-maps",  "file",         "random",   "loose"};

struct Puzzle {
    Level level;
    Pack pack = Pack::Loose;
    int number = 1; ///< its place in the pack, from 1

    bool operator==(const Puzzle&) const = default;
};

QJsonValue toJson(const Level& level);
Level levelFrom(const QJsonValue& value);

struct Rules {
    using Setup = Puzzle;
    using Position = tilt::Position;
    using Move = Direction;

    static constexpr bool movesCanBeUndone = true;

    static Position start(const Puzzle& puzzle) { return {puzzle.level.map}; }
    static std::optional<Position> after(const Puzzle& puzzle, const Position& position, Direction direction);
    static bool waitsForPerson(const Puzzle&, const Position&) { return true; }

    static QJsonValue toJson(const Puzzle& puzzle);
    static QJsonValue toJson(const Position& position);
    static QJsonValue toJson(Direction direction) { return directionLetters[direction]; }
    static Puzzle setupFrom(const QJsonValue& value);
    static Position positionFrom(const Puzzle& puzzle, const QJsonValue& value);
    static Direction moveFrom(const QJsonValue& value) { return json::named(value, directionLetters); }
};

} // namespace madang::tilt
