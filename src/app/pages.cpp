#include "app/pages.h"

#include "bingo/view/bingo_page.h"
#include "bingo/view/card_painting.h"
#include "bridge/model/board_file.h"
#include "bridge/view/bridge_page.h"
#include "dice/view/dice_page.h"
#include "dice/view/table_painting.h"
#include "editor/view/editor_page.h"
#include "race/view/race_page.h"
#include "race/view/track_painting.h"
#include "tilt/view/map_painting.h"
#include "tilt/view/tilt_page.h"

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
        {"tilt", [] { return Words::tr("Tilt"); }, tilt::paintHelpPicture, createTilt, mapFiles(false)},
        {"editor", [] { return Words::tr("Map Editor"); }, editor::paintHelpPicture, createEditor, mapFiles(true)},
        {"bingo", [] { return Words::tr("Bingo"); }, bingo::paintHelpPicture, createBingo},
        {"dice", [] { return Words::tr("Bluff Dice"); }, dice::paintHelpPicture, createWithChance<dice::DicePage>},
        {"race", [] { return Words::tr("Flying Chess"); }, race::paintHelpPicture, createWithChance<race::RacePage>},
        {"bridge", [] { return Words::tr("Bridge"); }, bridge::paintHelpPicture, createBridge, boardFiles()},
    };
    return pages;
}

} // namespace madang
