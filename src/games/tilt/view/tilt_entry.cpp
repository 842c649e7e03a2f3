#include "games/tilt/view/tilt_entry.h"

#include "games/tilt/model/packs.h"
#include "games/tilt/view/map_import.h"
#include "games/tilt/view/map_painting.h"
#include "games/tilt/view/tilt_page.h"

#include <QCoreApplication>

namespace madang::tilt {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(TiltEntry)
};

RecordCard recordOf(Records& records) {
    const StarBook book(records);
    RecordCard card{{{0, Words::tr("Solved")},
                     {0, Words::tr("Stars")},
                     {records.scoreOf("tilt").bestStreak, Words::tr("Best streak")}},
                    Words::tr("Stars in each pack"),
                    {}};
    for (const Pack pack : shippedPacks) {
        const QList<Puzzle> puzzles = shippedPuzzles(pack);
        const StarBook::Progress progress = book.progressIn(puzzles);
        card.figures[0].value += progress.solved;
        card.figures[1].value += progress.stars;
        card.bars.append({nameOf(pack), progress.stars, 3 * static_cast<int>(puzzles.size())});
    }
    return card;
}

} // namespace

PageEntry pageEntry() {
    return {.id = "tilt",
            .title = [] { return Words::tr("Tilt"); },
            .tip = [] { return Words::tr("Tilt with the arrow keys, or drag the board. F1 explains the rules."); },
            .record = recordOf,
            .helpPicture = paintHelpPicture,
            .pageType = &TiltPage::staticMetaObject,
            .create = [](PageHost& host) { return new TiltPage(host); },
            .files = FileKind{mapFilter, largestMapFile}};
}

} // namespace madang::tilt
