#include "games/editor/view/editor_entry.h"

#include "games/editor/view/editor_page.h"
#include "games/tilt/view/map_import.h"

#include <QCoreApplication>

namespace madang::editor {
namespace {

struct EditorEntryWords {
    Q_DECLARE_TR_FUNCTIONS(EditorEntry)
};

} // namespace

PageEntry pageEntry() {
    return {.id = "editor",
            .title = [] { return EditorEntryWords::tr("Map Editor"); },
            .tip =
                [] {
                    return EditorEntryWords::tr(
                        "Choose a tool with 1 to 6, and paint with the mouse or the arrows and Space.");
                },
            .record = {},
            .helpPicture = paintHelpPicture,
            .pageType = &EditorPage::staticMetaObject,
            .create = [](PageHost& host) { return new EditorPage(host); },
            .files = FileKind{.filter = tilt::mapFilter, .largest = tilt::largestMapFile, .isHome = true},
            .makeModel = [] { return std::make_unique<MapDocument>(); }};
}

} // namespace madang::editor
