#include "games/tilt/model/shelf.h"

#include "games/tilt/model/maps/map_file.h"

#include <QFileInfo>

namespace madang::tilt {

Shelf::Shelf(QString myMapsFolder, QObject* parent) : QObject(parent), m_myMapsFolder(std::move(myMapsFolder)) {
    for (const Pack kind : shippedPacks)
        m_shipped[kind] = {kind, {}, shippedPuzzles(kind)};
}

QList<LevelPack> Shelf::packs() const {
    QList<LevelPack> all;
    for (const Pack kind : shippedPacks)
        all.append(shipped(kind));
    for (const std::optional<LevelPack>& brought : {m_trial, m_opened}) {
        if (brought)
            all.append(*brought);
    }
    return all + m_mine;
}

std::optional<LevelPack> Shelf::packOf(const Puzzle& puzzle) const {
    std::optional<LevelPack> pack = puzzle.pack == Pack::File    ? m_opened
                                    : puzzle.pack == Pack::Trial ? m_trial
                                                                 : std::nullopt;
    if (isShipped(puzzle.pack))
        pack = shipped(puzzle.pack);
    // A save may not name the file, and then any that holds the map will do.
    for (const LevelPack& mine : puzzle.pack == Pack::MyMaps ? m_mine : QList<LevelPack>()) {
        if (puzzle.file.isEmpty() ? !pack && mine.rowOf(puzzle) : mine.file == puzzle.file)
            pack = mine;
    }
    return pack && pack->rowOf(puzzle) ? pack : std::nullopt;
}

std::optional<Puzzle> Shelf::neighbourOf(const Puzzle& puzzle, int step) const {
    const std::optional<LevelPack> pack = packOf(puzzle);
    if (!pack)
        return std::nullopt;
    for (int row = *pack->rowOf(puzzle) + step; row >= 0 && row < pack->puzzles.size(); row += step) {
        if (!flawOf(pack->puzzles[row].level.map))
            return pack->puzzles[row];
    }
    const auto next = std::ranges::find(shippedPacks, puzzle.pack) - shippedPacks.begin() + step;
    if (!isShipped(puzzle.pack) || next < 0 || next >= std::ssize(shippedPacks))
        return std::nullopt;
    const QList<Puzzle> nextPack = shipped(shippedPacks.at(next)).puzzles;
    return step > 0 ? nextPack.first() : nextPack.last();
}

void Shelf::setOpened(const QList<Level>& levels, const QString& path) {
    m_reopening.cancel();
    m_opened = packOfLevels(Pack::File, QFileInfo(path).fileName(), levels);
    emit changed();
}

void Shelf::reopen(const QString& path, const std::optional<Encoding>& encoding) {
    m_reopening.start(
        [path, encoding](const Job::Context&) {
            return QFileInfo(path).isFile() ? readMapFile(path, encoding) : MapError();
        },
        [this, path](const MapsRead& read) {
            if (read)
                setOpened(*read, path);
        });
}

void Shelf::rescanMyMaps() {
    m_scan.start([folder = m_myMapsFolder](const Job::Context&) { return packsInFolder(folder); },
                 [this](const QList<LevelPack>& found) {
                     m_mine = found;
                     emit changed();
                 });
}

} // namespace madang::tilt
