#include "games/editor/view/editor_menus.h"

#include "games/editor/view/editor_board.h"
#include "games/editor/view/map_strip.h"
#include "ui_editor_panel.h"
#include "widgets/page/icon_row.h"

#include <QMenu>

namespace madang::editor {

EditorMenus::EditorMenus(const Ui::EditorPanel& form) {
    using Actions = QList<QAction*>;
    const Actions line{nullptr};
    const Actions pack{form.duplicateAction, form.renameAction, form.earlierAction,
                       form.laterAction,     form.deleteAction, form.sortAction};

    onDrawing = {form.cutAction,   form.copyAction, form.pasteAction,
                 form.clearAction, form.turnAction, form.mirrorAction};
    onStrip = pack + Actions{nullptr, form.shareAction};
    file = {nullptr, form.saveAction, form.saveAsAction, form.shareAction};
    edit = line + onDrawing + Actions{form.numbersAction};
    game = Actions{form.playAction, form.solutionAction, form.difficultyAction, form.harderAction, form.idleAction,
                   nullptr,         form.addAction} +
           pack;
    more = {form.saveAsAction,  nullptr,        form.sortAction, form.turnAction, form.mirrorAction,
            form.numbersAction, form.idleAction};
}

void addPopUps(const EditorMenus& menus, EditorBoard* board, MapStrip* strip, QWidget* page) {
    auto* cellMenu = new QMenu(page);
    auto* packMenu = new QMenu(page);
    packMenu->setObjectName("packMenu");
    fillMenu(*cellMenu, menus.onDrawing);
    fillMenu(*packMenu, menus.onStrip);
    QObject::connect(board, &EditorBoard::menuRequested, cellMenu, [cellMenu](QPoint at) { cellMenu->popup(at); });
    QObject::connect(strip, &MapStrip::menuRequested, packMenu, [packMenu](QPoint at) { packMenu->popup(at); });
}

} // namespace madang::editor
