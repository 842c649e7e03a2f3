#include "games/dice/view/dice_entry.h"

#include "games/dice/view/dice_page.h"
#include "games/dice/view/table_painting.h"

#include <QCoreApplication>

namespace madang::dice {
namespace {

struct DiceEntryWords {
    Q_DECLARE_TR_FUNCTIONS(DiceEntry)
};

} // namespace

PageEntry pageEntry() {
    return {.id = "dice",
            .title = [] { return DiceEntryWords::tr("Bluff Dice"); },
            .tip =
                [] {
                    return DiceEntryWords::tr(
                        "Claim your roll, or bluff. Choose with the arrows or digits, then press Enter.");
                },
            .record =
                [](Records& records) {
                    return cardOfMatches(records, "dice", {PlayedBy::Easy, PlayedBy::Normal, PlayedBy::Expert});
                },
            .helpPicture = paintHelpPicture,
            .pageType = &DicePage::staticMetaObject,
            .create = [](PageHost& host) { return new DicePage(host.newChance(), host.cast(), host.room()); }};
}

} // namespace madang::dice
