#include "games/tilt/model/shelf.h"

#include "games/tilt/model/maps/map_file.h"

#include <QFileInfo>

namespace madang::tilt {

Shelf::Shelf(QString myMapsFolder, QObject* parent) : QObject(parent), m_myMapsFolder(std::move(myMapsFolder)) {}

QList<Pack> Shelf::packs() const {
    QList<Pack> all(shippedPacks.begin(), shippedPacks.end());
    all.append(Pack::MyMaps);
    if (m_puzzles.contains(Pack::File))
        all.append(Pack::File);
    return all;
}

QString Shelf::nameOf(Pack pack) const {
    return pack == Pack::File && !m_openedName.isEmpty() ? m_openedName : tilt::nameOf(pack);
}

QList<Puzzle> Shelf::puzzles(Pack pack) const {
    if (isShipped(pack) && !m_puzzles.contains(pack))
        m_puzzles[pack] = shippedPuzzles(pack);
    return m_puzzles.value(pack);
}

int Shelf::rowOf(const Puzzle& puzzle) const {
    const QList<Puzzle> pack = puzzles(puzzle.pack);
    qsizetype row = pack.indexOf(puzzle);
    for (qsizetype other = 0; row < 0 && other < pack.size(); ++other)
        row = pack[other].level.map == puzzle.level.map ? other : row;
    return static_cast<int>(row);
}

std::optional<Puzzle> Shelf::neighbourOf(const Puzzle& puzzle, int step) const {
    const QList<Puzzle> pack = puzzles(puzzle.pack);
    const int start = rowOf(puzzle);
    for (int row = start + step; start >= 0 && row >= 0 && row < pack.size(); row += step) {
        if (!flawOf(pack[row].level.map))
            return pack[row];
    }
    const auto next = std::ranges::find(shippedPacks, puzzle.pack) - shippedPacks.begin() + step;
    if (!isShipped(puzzle.pack) || next < 0 || next >= std::ssize(shippedPacks))
        return std::nullopt;
    const QList<Puzzle> nextPack = puzzles(shippedPacks.at(next));
    return step > 0 ? nextPack.first() : nextPack.last();
}

void Shelf::setOpened(const QList<Level>& levels, const QString& path) {
    m_reopening.cancel();
    m_openedName = QFileInfo(path).fileName();
    m_puzzles[Pack::File] = puzzlesOfFile(levels, path, Pack::File);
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
    m_scan.start([folder = m_myMapsFolder](const Job::Context&) { return puzzlesInFolder(folder); },
                 [this](const QList<Puzzle>& found) {
                     m_puzzles[Pack::MyMaps] = found;
                     emit changed();
                 });
}

} // namespace madang::tilt
