#include "app/pages.h"

#include "games/bingo/view/bingo_page.h"
#include "games/bingo/view/card_painting.h"
#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/view/bridge_page.h"
#include "games/dice/view/dice_page.h"
#include "games/dice/view/table_painting.h"
#include "games/editor/view/editor_page.h"
#include "games/race/view/race_page.h"
#include "games/race/view/track_painting.h"
#include "games/tilt/model/packs.h"
#include "games/tilt/view/map_painting.h"
#include "games/tilt/view/tilt_page.h"

#include <QCoreApplication>

namespace madang {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Pages)
};

GamePage* createTilt(PageHost& host) {
    auto* page = new tilt::TiltPage(host.documentsFolder(), host.records(), host.newChance());
    QObject::connect(page, &tilt::TiltPage::editRequested, page, [&host](const tilt::Level& level) {
        host.showPage("editor", [level](GamePage& shown) { static_cast<editor::EditorPage&>(shown).editCopy(level); });
    });
    QObject::connect(page, &tilt::TiltPage::backToEditorRequested, page, [&host] { host.showPage("editor", {}); });
    return page;
}

GamePage* createEditor(PageHost& host) {
    auto* page = new editor::EditorPage(host.documentsFolder(), host.newChance());
    QObject::connect(page, &editor::EditorPage::playRequested, page, [&host](const tilt::Level& level) {
        host.showPage("tilt", [level](GamePage& shown) { static_cast<tilt::TiltPage&>(shown).tryOut(level); });
    });
    return page;
}

GamePage* createBingo(PageHost& host) {
    return new bingo::BingoPage(host.newChance(),
                                [&host](const QString& level) { return host.records().scoreOf("bingo", level); });
}

template <class Page>
GamePage* createWithChance(PageHost& host) {
    return new Page(host.newChance());
}

GamePage* createBridge(PageHost& host) {
    return new bridge::BridgePage(host.documentsFolder());
}

Scoring scoringByLevel() {
    return {.opponents = {{"easy", [] { return Words::tr("Against Easy"); }},
                          {"normal", [] { return Words::tr("Against Normal"); }},
                          {"hard", [] { return Words::tr("Against Hard"); }},
                          {"expert", [] { return Words::tr("Against Expert"); }}}};
}

QList<StarredPack> tiltPacks() {
    QList<StarredPack> packs;
    for (const tilt::Pack pack : tilt::shippedPacks) {
        QStringList shareCodes;
        for (const tilt::Puzzle& puzzle : tilt::shippedPuzzles(pack))
            shareCodes << puzzle.level.map.shareCode();
        packs.append({nameOf(pack), shareCodes});
    }
    return packs;
}

/// Maps come in text files of any name.
FileKind mapFiles(bool isHome) {
    return {[] { return Words::tr("Tilt maps (*.tilt *.txt *.csv)"); }, std::not_fn(bridge::looksLikeBoardFile),
            isHome};
}

FileKind boardFiles() {
    return {[] { return Words::tr("Bridge boards (*.pbn *.lin)"); }, bridge::looksLikeBoardFile, true};
}

} // namespace

const QList<PageEntry>& allPages() {
    static const QList<PageEntry> pages{
        {"tilt", [] { return Words::tr("Tilt"); },
         [] { return Words::tr("Tilt with the arrow keys, or drag the board. F1 explains the rules."); },
         Scoring{.packs = tiltPacks}, tilt::paintHelpPicture, createTilt, mapFiles(false)},
        {"editor", [] { return Words::tr("Map Editor"); },
         [] { return Words::tr("Choose a brush with 1 to 5, and paint with the mouse or the arrows and Space."); },
         std::nullopt, editor::paintHelpPicture, createEditor, mapFiles(true)},
        {"bingo", [] { return Words::tr("Bingo"); },
         [] { return Words::tr("Click a number on your card, or type it and press Enter."); }, scoringByLevel(),
         bingo::paintHelpPicture, createBingo},
        {"dice", [] { return Words::tr("Bluff Dice"); },
         [] { return Words::tr("Claim your roll, or bluff. Choose with the arrows or digits, then press Enter."); },
         scoringByLevel(), dice::paintHelpPicture, createWithChance<dice::DicePage>},
        {"race", [] { return Words::tr("Flying Chess"); },
         [] { return Words::tr("Press Space or click the die to roll. Point at a square to see what it does."); },
         Scoring{}, race::paintHelpPicture, createWithChance<race::RacePage>},
        {"bridge", [] { return Words::tr("Bridge"); },
         [] { return Words::tr("Press Space to deal, or drop a PBN or LIN file here."); }, std::nullopt,
         bridge::paintHelpPicture, createBridge, boardFiles()},
    };
    return pages;
}

} // namespace madang
