#include "games/bridge/view/bridge_entry.h"

#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/view/bridge_page.h"
#include "games/bridge/view/card_painting.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(BridgeEntry)
};

RecordCard recordOf(const Records& records) {
    const int free = records.tallyOf(freeBoardsTally);
    const int all = free + records.tallyOf(chosenBoardsTally);
    return {{{all, Words::tr("Boards dealt")}, {records.tallyOf(setsTally), Words::tr("Sets dealt")}},
            Words::tr("How the boards were dealt"),
            {{Words::tr("Freely"), free, all}, {Words::tr("To conditions"), all - free, all}}};
}

} // namespace

PageEntry pageEntry() {
    return {.id = "bridge",
            .title = [] { return Words::tr("Bridge"); },
            .tip = [] { return Words::tr("Press Space to deal, or drop a PBN or LIN file here."); },
            .record = recordOf,
            .helpPicture = paintHelpPicture,
            .pageType = &BridgePage::staticMetaObject,
            .create = [](PageHost& host) { return new BridgePage(host.records()); },
            .files = FileKind{[] { return Words::tr("Bridge boards (*.pbn *.lin)"); }, largestBoardFile,
                              looksLikeBoardFile, true}};
}

} // namespace madang::bridge
