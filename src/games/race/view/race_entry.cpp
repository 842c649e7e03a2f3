#include "games/race/view/race_entry.h"

#include "games/race/view/race_page.h"
#include "games/race/view/track_painting.h"

#include <QCoreApplication>

namespace madang::race {
namespace {

struct RaceEntryWords {
    Q_DECLARE_TR_FUNCTIONS(RaceEntry)
};

} // namespace

PageEntry pageEntry() {
    return {.id = "race",
            .title = [] { return RaceEntryWords::tr("Flying Chess"); },
            .tip =
                [] {
                    return RaceEntryWords::tr(
                        "Press Space or click the die to roll. Point at a square to see what it does.");
                },
            .record =
                [](Records& records) {
                    return cardOfMatches(records, "race", {PlayedBy::Easy, PlayedBy::Expert});
                },
            .helpPicture = paintHelpPicture,
            .pageType = &RacePage::staticMetaObject,
            .create = [](PageHost& host) { return new RacePage(host.newChance(), host.cast(), host.room()); }};
}

} // namespace madang::race
