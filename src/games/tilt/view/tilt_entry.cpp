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

QList<PackProgress> progressByPack(Records& records) {
    const StarBook book(records);
    QList<PackProgress> packs;
    for (const Pack pack : shippedPacks) {
        PackProgress progress{nameOf(pack)};
        for (const Puzzle& puzzle : shippedPuzzles(pack)) {
            const std::optional<Solve> best = book.bestOf(puzzle.level.map);
            ++progress.levels;
            progress.solved += best ? 1 : 0;
            progress.stars += best ? best->stars() : 0;
        }
        packs.append(progress);
    }
    return packs;
}

} // namespace

PageEntry pageEntry() {
    return {.id = "tilt",
            .title = [] { return Words::tr("Tilt"); },
            .tip = [] { return Words::tr("Tilt with the arrow keys, or drag the board. F1 explains the rules."); },
            .scoring = Scoring{.packs = progressByPack},
            .helpPicture = paintHelpPicture,
            .pageType = &TiltPage::staticMetaObject,
            .create = [](PageHost& host) { return new TiltPage(host); },
            .files = FileKind{mapFilter, largestMapFile}};
}

} // namespace madang::tilt
