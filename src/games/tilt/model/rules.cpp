#include "games/tilt/model/rules.h"

#include "games/tilt/model/search/tray.h"

namespace madang::tilt {
namespace {

constexpr EnumNames<Outcome, 5> outcomeNames{"playing", "won", "green-fell", "green-fell-before-last-red",
                                             "green-fell-after-last-red"};

Outcome outcomeOf(const QList<Slide>& slides, const Map& after) {
    int firstGreen = INT_MAX;
    int lastRed = 0;
    for (const Slide& slide : slides) {
        if (slide.drops && slide.piece == Cell::Green)
            firstGreen = std::min(firstGreen, slide.distance());
        else if (slide.drops)
            lastRed = std::max(lastRed, slide.distance());
    }
    const bool redsLeft = after.count(Cell::Red) > 0;
    if (firstGreen == INT_MAX)
        return redsLeft ? Outcome::Playing : Outcome::Won;
    if (redsLeft)
        return Outcome::GreenFell;
    return firstGreen > lastRed ? Outcome::GreenFellAfterLastRed : Outcome::GreenFellBeforeLastRed;
}

Map mapFrom(const QJsonValue& value) {
    const std::optional<Map> map = Map::fromShareCode(json::text(value));
    json::require(map.has_value());
    return *map;
}

} // namespace

std::optional<Tilt> tilted(const Position& position, Direction direction) {
    if (position.outcome != Outcome::Playing)
        return std::nullopt;
    const Map& map = position.map;
    const Tray<Bits128> tray(map);
    const QPoint step = stepOf(direction);

    QList<Slide> slides;
    for (int cell = 0; cell < map.cellCount(); ++cell) {
        if (!isPiece(map.at(cell)))
            continue;
        Slide slide{map.at(cell), map.placeOf(cell), map.placeOf(cell), has(tray.chute(direction), cell)};
        while (slide.drops && map.at(slide.to) != Cell::Hole)
            slide.to += step;
        slides.append(slide);
    }
    tray.tilted(Tray<Bits128>::piecesOf(map), direction, [&](Bits128 movers) {
        for (Slide& slide : slides) {
            if (has(movers, map.indexOf(slide.to)))
                slide.to += step;
        }
    });

    Map after = map.withoutPieces();
    for (const Slide& slide : slides) {
        if (!slide.drops)
            after.set(slide.to, slide.piece);
    }
    if (after == map)
        return std::nullopt;
    return Tilt{direction, slides, {after, outcomeOf(slides, after)}};
}

QJsonValue toJson(const Level& level) {
    QJsonObject saved{{"map", level.map.shareCode()}, {"title", level.title}};
    if (!level.notes.isEmpty())
        saved["notes"] = json::arrayOf(level.notes);
    if (!level.closingNotes.isEmpty())
        saved["closingNotes"] = json::arrayOf(level.closingNotes);
    return saved;
}

Level levelFrom(const QJsonValue& value) {
    return {mapFrom(value["map"]), json::text(value["title"]), json::listOf(value["notes"].toArray(), json::text),
            json::listOf(value["closingNotes"].toArray(), json::text)};
}

std::optional<Position> Rules::after(const Puzzle&, const Position& position, Direction direction) {
    const std::optional<Tilt> tilt = tilted(position, direction);
    return tilt ? std::optional(tilt->after) : std::nullopt;
}

const Players& Rules::players(const Puzzle&) {
    static const Players solver{Player()};
    return solver;
}

QList<int> Rules::actors(const Puzzle&, const Position& position) {
    return position.outcome == Outcome::Playing ? QList{solversSeat} : QList<int>();
}

QJsonValue Rules::toJson(const Puzzle& puzzle) {
    return QJsonObject{{"level", tilt::toJson(puzzle.level)},
                       {"pack", packNames[puzzle.pack]},
                       {"number", puzzle.number},
                       {"file", puzzle.file}};
}

QJsonValue Rules::toJson(const Position& position) {
    return QJsonObject{{"map", position.map.shareCode()}, {"outcome", outcomeNames[position.outcome]}};
}

Puzzle Rules::setupFrom(const QJsonValue& value) {
    Puzzle puzzle{levelFrom(value["level"]), json::named(value["pack"], packNames),
                  json::integer(value["number"], 1, INT_MAX), value["file"].toString()};
    json::require(!flawOf(puzzle.level.map));
    return puzzle;
}

Position Rules::positionFrom(const Puzzle& puzzle, const QJsonValue& value) {
    const Position position{mapFrom(value["map"]), json::named(value["outcome"], outcomeNames)};
    json::require(position.map.size() == puzzle.level.map.size() && position.map.count(Cell::Hole) == 1);
    json::require(position.outcome != Outcome::Playing || !flawOf(position.map));
    return position;
}

} // namespace madang::tilt
