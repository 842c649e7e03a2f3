#include "games/tilt/model/packs.h"

#include "games/tilt/model/daily.h"
#include "games/tilt/model/maps/map_file.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace madang::tilt {
namespace {

struct PackWords {
    Q_DECLARE_TR_FUNCTIONS(Packs)
};

} // namespace

bool isShipped(Pack pack) {
    return std::ranges::count(shippedPacks, pack) > 0;
}

QList<Puzzle> shippedPuzzles(Pack pack) {
    const MapsRead levels = readMapFile(":/tilt/levels/" + packNames[pack] + ".tilt");
    QList<Puzzle> puzzles;
    for (const Level& level : *levels)
        puzzles.append({level, pack, static_cast<int>(puzzles.size()) + 1});
    return puzzles;
}

std::optional<int> LevelPack::rowOf(const Puzzle& puzzle) const {
    const auto isIt = [&](const Puzzle& other) { return other.level.map == puzzle.level.map; };
    if (puzzle.pack != kind)
        return std::nullopt;
    if (puzzle.number <= puzzles.size() && isIt(puzzles[puzzle.number - 1]))
        return puzzle.number - 1;
    const auto found = std::ranges::find_if(puzzles, isIt);
    return found == puzzles.end() ? std::nullopt : std::optional(static_cast<int>(found - puzzles.begin()));
}

std::optional<int> lessonOf(const Puzzle& puzzle) {
    constexpr int lessons = 5;
    return puzzle.pack == Pack::Beginner && puzzle.number <= lessons ? std::optional(puzzle.number - 1) : std::nullopt;
}

LevelPack packOfLevels(Pack kind, const QString& file, const QList<Level>& levels) {
    LevelPack pack{kind, file};
    for (const Level& level : levels)
        pack.puzzles.append({{level.map, level.title}, kind, static_cast<int>(pack.puzzles.size()) + 1, file});
    if (levels.size() == 1 && levels.first().title.isEmpty())
        pack.puzzles.first().level.title = QFileInfo(file).completeBaseName();
    return pack;
}

QList<LevelPack> packsInFolder(const QString& folder) {
    QStringList names = QDir(folder).entryList({"*.tilt"}, QDir::Files);
    QCollator collator(QLocale{QLocale::English});
    collator.setNumericMode(true); // "map 2" before "map 10"
    std::sort(names.begin(), names.end(), collator);

    QList<LevelPack> packs;
    for (const QString& name : names) {
        const MapsRead levels = readMapFile(folder + '/' + name);
        packs.append(levels ? packOfLevels(Pack::MyMaps, name, *levels)
                            : LevelPack{Pack::MyMaps, name, {}, levels.error()});
    }
    return packs;
}

QString nameOf(Pack pack) {
    switch (pack) {
    case Pack::Classic: return PackWords::tr("Classic");
    case Pack::Beginner: return PackWords::tr("Beginner");
    case Pack::Intermediate: return PackWords::tr("Intermediate");
    case Pack::Advanced: return PackWords::tr("Advanced");
    case Pack::Master: return PackWords::tr("Master");
    case Pack::Marathon: return PackWords::tr("Marathon");
    case Pack::Random: return PackWords::tr("Random puzzle");
    case Pack::MyMaps: return PackWords::tr("My maps");
    case Pack::Trial: return PackWords::tr("From the editor");
    case Pack::Daily: return PackWords::tr("Puzzle of the day");
    case Pack::File:
    case Pack::Loose: break;
    }
    return PackWords::tr("Other maps");
}

QString nameOf(const LevelPack& pack) {
    return pack.file.isEmpty() ? nameOf(pack.kind) : QFileInfo(pack.file).completeBaseName();
}

QString nameOf(const Puzzle& puzzle) {
    if (const std::optional<int> lesson = lessonOf(puzzle))
        return std::array{PackWords::tr("Two tilts"), PackWords::tr("Walls are brakes"),
                          PackWords::tr("Greens are brakes too"), PackWords::tr("Every red must drop"),
                          PackWords::tr("Mind the green")}
            .at(*lesson);
    if (const std::optional<QDate> day = dayOf(puzzle))
        return QLocale().toString(*day, PackWords::tr("ddd d MMM yyyy", "a date, in Qt's letters"));
    if (puzzle.pack == Pack::Random)
        return nameOf(puzzle.pack);
    if (!isShipped(puzzle.pack) && !puzzle.level.title.isEmpty())
        return puzzle.level.title;
    return puzzle.pack == Pack::Loose ? PackWords::tr("Untitled map") : PackWords::tr("Level %1").arg(puzzle.number);
}

QString labelOf(const Puzzle& puzzle) {
    return isShipped(puzzle.pack) || puzzle.level.title.isEmpty() ? QString::number(puzzle.number) : puzzle.level.title;
}

} // namespace madang::tilt
