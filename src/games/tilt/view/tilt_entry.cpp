#include "games/tilt/view/tilt_entry.h"

#include "games/tilt/model/packs.h"
#include "games/tilt/view/map_import.h"
#include "games/tilt/view/map_painting.h"
#include "games/tilt/view/tilt_page.h"

#include <QCoreApplication>

namespace madang::tilt {
namespace {

struct TiltEntryWords {
    Q_DECLARE_TR_FUNCTIONS(TiltEntry)
};

RecordCard recordOf(Records& records) {
    const StarBook book(records);
    RecordCard card{{{0, TiltEntryWords::tr("Solved")},
                     {0, TiltEntryWords::tr("Stars")},
                     {records.scoreOf("tilt").bestStreak, TiltEntryWords::tr("Best streak")}},
                    TiltEntryWords::tr("Stars in each pack"),
                    {}};
    for (const Pack pack : shippedPacks) {
        const QList<Puzzle> puzzles = shippedPuzzles(pack);
        const StarBook::Progress progress = book.progressIn(puzzles);
        card.figures[0].value += progress.solved;
        card.figures[1].value += progress.stars;
        card.bars.append({nameOf(pack), progress.stars, 3 * static_cast<int>(puzzles.size())});
    }
    if (book.daysSolved() > 0)
        card.footnote = TiltEntryWords::tr("And %n puzzle(s) of the day", nullptr, book.daysSolved());
    return card;
}

} // namespace

PageEntry pageEntry() {
    return {
        .id = "tilt",
        .title = [] { return TiltEntryWords::tr("Tilt"); },
        .tip = [] { return TiltEntryWords::tr("Tilt with the arrow keys, or drag the board. F1 explains the rules."); },
        .record = recordOf,
        .helpPicture = paintHelpPicture,
        .pageType = &TiltPage::staticMetaObject,
        .create = [](PageHost& host) { return new TiltPage(host); },
        .files = FileKind{mapFilter, largestMapFile}};
}

} // namespace madang::tilt
