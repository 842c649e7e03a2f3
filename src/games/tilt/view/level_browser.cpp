#include "games/tilt/view/level_browser.h"

#include "games/tilt/view/level_list.h"

#include <QComboBox>

namespace madang::tilt {

LevelBrowser::LevelBrowser(Shelf& shelf, const StarBook& stars, QComboBox& packBox, LevelList& levels)
    : m_shelf(shelf), m_stars(stars), m_packBox(packBox), m_levels(levels) {
    connect(&shelf, &Shelf::changed, this, &LevelBrowser::fill);
    connect(&stars, &StarBook::changed, this, &LevelBrowser::fill);
    connect(&packBox, &QComboBox::activated, this, [this](int index) { turnTo(m_shelf.packs().at(index)); });
    connect(&levels, &LevelList::chosen, this, [this](int row) { emit chosen(m_shelf.puzzles(shownPack()).at(row)); });
}

Pack LevelBrowser::shownPack() const {
    return m_shelf.packs().contains(m_wanted) ? m_wanted : Pack::Classic;
}

void LevelBrowser::follow(const Puzzle& playing) {
    if (m_playing != playing && playing.pack != Pack::Loose && playing.pack != Pack::Random)
        m_wanted = playing.pack;
    m_playing = playing;
    fill();
}

void LevelBrowser::turnTo(Pack pack) {
    m_wanted = pack;
    rescan();
    fill();
}

void LevelBrowser::rescan() {
    if (m_wanted == Pack::MyMaps || m_playing.pack == Pack::MyMaps)
        m_shelf.rescanMyMaps();
}

void LevelBrowser::fill() {
    const QList<Pack> packs = m_shelf.packs();
    const Pack shown = shownPack();
    m_packBox.clear();
    for (const Pack pack : packs)
        m_packBox.addItem(m_shelf.nameOf(pack));
    m_packBox.setCurrentIndex(static_cast<int>(packs.indexOf(shown)));

    const QList<Puzzle> puzzles = m_shelf.puzzles(shown);
    m_levels.setEmptyText(tr("Maps that you save in Documents/Madang appear here."));
    m_levels.setItems(static_cast<int>(puzzles.size()), [puzzles, &stars = m_stars](int row) {
        const Puzzle& puzzle = puzzles[row];
        return LevelList::Item{puzzle.level.map,
                               puzzle.fault ? "⚠ " + nameOf(puzzle) + '\n' + describe(*puzzle.fault) : nameOf(puzzle),
                               isShipped(puzzle.pack), stars.bestOf(puzzle.level.map)};
    });
    m_levels.setChosen(m_playing.pack == shown ? m_shelf.rowOf(m_playing) : -1);
}

} // namespace madang::tilt
