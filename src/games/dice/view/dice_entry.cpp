#include "games/dice/view/dice_entry.h"

#include "games/dice/view/dice_page.h"
#include "games/dice/view/table_painting.h"

#include <QCoreApplication>

namespace madang::dice {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(DiceEntry)
};

} // namespace

PageEntry pageEntry() {
    return {
        .id = "dice",
        .title = [] { return Words::tr("Bluff Dice"); },
        .tip =
            [] { return Words::tr("Claim your roll, or bluff. Choose with the arrows or digits, then press Enter."); },
        .scoring = Scoring{.byLevel = true},
        .helpPicture = paintHelpPicture,
        .pageType = &DicePage::staticMetaObject,
        .create = [](PageHost& host) { return new DicePage(host.newChance()); }};
}

} // namespace madang::dice
