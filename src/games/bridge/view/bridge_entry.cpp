#include "games/bridge/view/bridge_entry.h"

#include "games/bridge/model/formats/board_file.h"
#include "games/bridge/view/bridge_page.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(BridgeEntry)
};

} // namespace

PageEntry pageEntry() {
    return {.id = "bridge",
            .title = [] { return Words::tr("Bridge"); },
            .tip = [] { return Words::tr("Press Space to deal, or drop a PBN or LIN file here."); },
            .scoring = std::nullopt,
            .helpPicture = paintHelpPicture,
            .pageType = &BridgePage::staticMetaObject,
            .create = [](PageHost&) { return new BridgePage; },
            .files = FileKind{[] { return Words::tr("Bridge boards (*.pbn *.lin)"); }, largestBoardFile,
                              looksLikeBoardFile, true}};
}

} // namespace madang::bridge
