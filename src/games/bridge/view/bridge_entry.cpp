#include "games/bridge/view/bridge_entry.h"

#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/view/bridge_page.h"
#include "games/bridge/view/card_painting.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

struct BridgeEntryWords {
    Q_DECLARE_TR_FUNCTIONS(BridgeEntry)
};

RecordCard recordOf(const Records& records) {
    RecordCard card = cardOfMatches(records, "bridge", {PlayedBy::Easy, PlayedBy::Expert});
    const Score matches = records.scoreOf("bridge", matchOpponent);
    card.bars.append({BridgeEntryWords::tr("Matches"), matches.won, matches.played()});
    const int chosen = records.tallyOf(chosenBoardsTally);
    card.figures.last() = {records.tallyOf(freeBoardsTally) + chosen, BridgeEntryWords::tr("Boards dealt")};
    QStringList notes{card.footnote};
    if (const int sets = records.tallyOf(setsTally); sets > 0)
        notes << BridgeEntryWords::tr("%n set(s) dealt", nullptr, sets);
    if (chosen > 0)
        notes << BridgeEntryWords::tr("%n board(s) dealt to conditions", nullptr, chosen);
    notes.removeAll(QString());
    card.footnote = notes.join(" · ");
    return card;
}

} // namespace

PageEntry pageEntry() {
    return {
        .id = "bridge",
        .title = [] { return BridgeEntryWords::tr("Bridge"); },
        .tip =
            [] { return BridgeEntryWords::tr("Choose a way to play, or drop a PBN or LIN file here. Space deals."); },
        .record = recordOf,
        .helpPicture = paintHelpPicture,
        .pageType = &BridgePage::staticMetaObject,
        .create =
            [](PageHost& host) { return new BridgePage(host.newChance(), host.records(), host.cast(), host.room()); },
        .files = FileKind{[] { return BridgeEntryWords::tr("Bridge boards (*.pbn *.lin)"); }, largestBoardFile,
                          looksLikeBoardFile, true},
        .makeModel = [] { return std::make_unique<BridgeModel>(); }};
}

} // namespace madang::bridge
