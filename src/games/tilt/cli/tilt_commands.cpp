#include "games/tilt/cli/tilt_commands.h"

#include "games/tilt/model/daily.h"
#include "games/tilt/model/maps/map_file.h"
#include "games/tilt/model/search/any_solution.h"
#include "games/tilt/model/search/generator.h"
#include "games/tilt/words/web_page.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QSet>

namespace madang::tilt {
namespace {

using namespace cli;

constexpr double longestWait = 1e9; // in seconds: over 30 years
constexpr int mostMoves = 1'000'000;

QString answerOf(const Solution& solution) {
    if (!solution.wins())
        return solution.verdict == Solution::Verdict::Unsolvable ? "unsolvable" : "unknown";
    QString answer = QString::number(solution.moves.size()) + ' ';
    for (const Direction move : solution.moves)
        answer += directionLetters[move];
    return answer;
}

Recipe recipeOf(const Arguments& arguments) {
    const std::optional<Range> moves = Range::fromText(arguments.text("moves"), mostMoves);
    if (!moves || moves->high < 1 || moves->low > mostMoves)
        refuse(QString("--moves needs a range that starts between 1 and %1, such as 7, 15-17 or 22+.").arg(mostMoves));
    const QStringList sides = arguments.text("size").toLower().replace(u'×', 'x').split('x');
    if (sides.size() != 2)
        refuse("--size must be a width and a height, such as 6x4.");
    const auto side = [](const QString& digits) {
        return Arguments::integerIn(digits, "Each side of --size", Map::shortestSide, Map::longestSide);
    };
    return {{side(sides[0]), side(sides[1])},
            {std::max(1, moves->low), moves->high},
            arguments.integer("pieces", 1, Map::mostCells),
            arguments.has("lean")};
}

MapFile playableMapsOf(const Arguments& arguments) {
    const std::optional<Encoding> encoding = arguments.encoding();
    MapFile file = readMapBytes(readInput(arguments.operand(0), largestMapFile), encoding);
    if (!file.maps)
        refuse(describe(file.maps.error()) + (file.maps.error().garbled ? " Use --encoding." : ""));
    for (qsizetype index = 0; index < file.maps->size(); ++index) {
        if (const std::optional<Flaw> flaw = flawOf(file.maps->at(index).map))
            refuse(QString("Map %1: %2").arg(index + 1).arg(describe(*flaw)));
    }
    return file;
}

Exit runPage(Arguments& arguments) {
    arguments.expect({Arguments::encodingOption()}, {{"FILE", "A file of maps, or - for standard input."}});
    const MapFile file = playableMapsOf(arguments);
    if (file.legibility != Legibility::Sure)
        refuse("The file is not UTF-8 text, so its titles cannot be read. Use --encoding.");
    if (file.maps->size() > mostMapsInPage)
        refuse(QString("A page holds at most %1 maps.").arg(mostMapsInPage));
    const QString path = arguments.operand(0);
    print(webPageOf(path == "-" ? "Madang" : QFileInfo(path).completeBaseName(), *file.maps));
    return Exit::Done;
}

Exit runDaily(Arguments& arguments) {
    arguments.expect(
        {}, {{"DATE", "The day, as YYYY-MM-DD. Today by default.", QDate::currentDate().toString(Qt::ISODate)}});
    const QDate day = QDate::fromString(arguments.operand(0), "yyyy-MM-dd");
    if (!day.isValid() || day.year() < 1)
        refuse(QString("“%1” is not a date. Write it as YYYY-MM-DD.").arg(arguments.operand(0)));
    print(writeMaps({puzzleOfDay(day).level}).toUtf8());
    return Exit::Done;
}

Exit runSolve(Arguments& arguments) {
    arguments.expect({{"any", "Print any solution, not a shortest one. This decides crowded maps too."},
                      Arguments::encodingOption()},
                     {{"FILE", "A file of maps, or - for standard input."}});
    // Titles are not printed, so it does not matter here if one was garbled.
    const MapFile file = playableMapsOf(arguments);
    for (const Level& level : *file.maps) {
        printLine(answerOf(arguments.has("any") ? solveAny(level.map) : solve(level.map)));
        flushOutput();
    }
    return Exit::Done;
}

Exit runGenerate(Arguments& arguments) {
    arguments.expect({{"moves", "The length of the shortest solution: 7, 15-17 or 22+. Required.", "range"},
                      {"size", "Width by height. 5x5 by default.", "size", "5x5"},
                      {"count", "How many maps. 1 by default.", "count", "1"},
                      {"seed", "Makes the same maps again.", "number"},
                      {"seconds", "When to give up. 60 by default.", "seconds", "60"},
                      {"pieces", "The most pieces on a map.", "count", QString::number(Map::mostCells)},
                      {"lean", "Leave no piece or wall that makes no difference."}});
    const Recipe recipe = recipeOf(arguments);
    const int count = arguments.integer("count", 1, mostMapsInFile);
    const double seconds = arguments.text("seconds").toDouble();
    if (!(seconds > 0))
        refuse("--seconds must be a number above 0.");
    const QDeadlineTimer deadline(static_cast<qint64>(std::min(seconds, longestWait) * 1000));
    Chance chance(arguments.seed().value_or(Chance::freshSeed()));

    QSet<QString> found;
    std::optional<Rated> longest;
    const auto noteLonger = [&](const Rated& rated) {
        longest = longest && longest->moves >= rated.moves ? longest : rated;
    };
    while (found.size() < count) {
        const Progress progress(QString("Map %1 of %2").arg(found.size() + 1).arg(count));
        const std::optional<Rated> made = generate(
            recipe, chance, [&] { return deadline.hasExpired(); }, noteLonger);
        progress.erase();
        if (!made) {
            const QString nearest =
                longest && found.isEmpty()
                    ? QString(" The longest was %1, at %2 moves.").arg(longest->map.shareCode()).arg(longest->moves)
                    : QString();
            throw Failure{Exit::Unfinished,
                          QString("Time ran out with %1 of %2 maps found.").arg(found.size()).arg(count) + nearest};
        }
        if (const QString code = made->map.canonicalCode(); !found.contains(code)) {
            print(writeMaps({{made->map}}).prepend(found.isEmpty() ? "" : "\n").toUtf8());
            flushOutput();
            found.insert(code);
        }
    }
    return Exit::Done;
}

} // namespace

QList<cli::Command> commands() {
    return {{"tilt", "solve", "Print a shortest solution of each map in a file.", runSolve},
            {"tilt", "generate", "Make maps whose shortest solutions have a given length.", runGenerate},
            {"tilt", "daily", "Print the puzzle of a day.", runDaily},
            {"tilt", "page", "Make a web page that plays the maps in a file.", runPage}};
}

} // namespace madang::tilt
