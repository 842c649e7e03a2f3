#include "games/tilt/model/packs.h"

#include "games/tilt/model/maps/map_file.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>

namespace madang::tilt {
namespace {

struct Words {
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

QList<Puzzle> puzzlesOfFile(const QList<Level>& levels, const QString& path, Pack pack) {
    const QString fileTitle = QFileInfo(path).completeBaseName();
    QList<Puzzle> puzzles;
    for (Level level : levels) {
        const int number = static_cast<int>(puzzles.size()) + 1;
        if (level.title.isEmpty() && !fileTitle.isEmpty())
            level.title = levels.size() == 1 ? fileTitle : fileTitle + ' ' + QString::number(number);
        puzzles.append({{level.map, level.title}, pack, number});
    }
    return puzzles;
}

QList<Puzzle> puzzlesInFolder(const QString& folder) {
    QStringList names = QDir(folder).entryList({"*.tilt"}, QDir::Files);
    QCollator collator(QLocale{QLocale::English});
    collator.setNumericMode(true); // "map 2" before "map 10"
    std::sort(names.begin(), names.end(), collator);

    QList<Puzzle> puzzles;
    for (const QString& name : names) {
        if (const MapsRead levels = readMapFile(folder + '/' + name))
            puzzles += puzzlesOfFile(*levels, name, Pack::MyMaps);
        else
            puzzles.append({{Map(), name}, Pack::MyMaps, 1, levels.error()});
    }
    return puzzles;
}

QString nameOf(Pack pack) {
    switch (pack) {
    case Pack::Classic: return Words::tr("Classic");
    case Pack::Beginner: return Words::tr("Beginner");
    case Pack::Intermediate: return Words::tr("Intermediate");
    case Pack::Advanced: return Words::tr("Advanced");
    case Pack::Master: return Words::tr("Master");
    case Pack::Marathon: return Words::tr("Marathon");
    case Pack::Random: return Words::tr("Random puzzle");
    case Pack::MyMaps: return Words::tr("My maps");
    case Pack::File:
    case Pack::Loose: break;
    }
    return Words::tr("Other maps");
}

QString nameOf(const Puzzle& puzzle) {
    const QMap<QString, QString> lessons{{"Two tilts", Words::tr("Two tilts")},
                                         {"Walls are brakes", Words::tr("Walls are brakes")},
                                         {"Greens are brakes too", Words::tr("Greens are brakes too")},
                                         {"Every red must drop", Words::tr("Every red must drop")},
                                         {"Mind the green", Words::tr("Mind the green")}};
    if (isShipped(puzzle.pack) && lessons.contains(puzzle.level.title))
        return lessons[puzzle.level.title];
    if (puzzle.pack == Pack::Random)
        return nameOf(puzzle.pack);
    if (isShipped(puzzle.pack))
        return nameOf(puzzle.pack) + ' ' + QString::number(puzzle.number);
    return puzzle.level.title.isEmpty() ? Words::tr("Untitled map") : puzzle.level.title;
}

} // namespace madang::tilt
