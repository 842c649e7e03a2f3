#include "games/bridge/view/bridge_menus.h"

#include "ui_bridge_panel.h"
#include "ui_bridge_stage.h"
#include "widgets/page/icon_row.h"

#include <QMenu>

namespace madang::bridge {
namespace {

QMenu* popUpMenuOf(const QList<QAction*>& actions, QWidget* page) {
    auto* menu = new QMenu(page);
    fillMenu(*menu, actions);
    return menu;
}

void popUpUnder(QAbstractButton* button, QMenu* menu) {
    QObject::connect(button, &QAbstractButton::clicked, menu,
                     [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
}

} // namespace

BridgeMenus::BridgeMenus(const Ui::BridgePanel& form) {
    using Actions = QList<QAction*>;
    const Actions line{nullptr};
    const Actions clipboard{form.copyAction, form.copyPbnAction, form.pasteAction};
    const Actions looking{form.analyseAction, form.hideAction, form.lettersAction, form.chartAction};
    adding = {form.dealMoreAction, form.pasteMoreAction, form.openMoreAction};
    editing = {form.detailsAction,  form.auctionAction, form.swapAction,   form.turnAction, form.redealAction,
               form.earlierAction,  form.laterAction,   form.deleteAction, nullptr,         form.fillAction,
               form.turnEachAction, form.renumberAction};
    file = {nullptr, form.saveAction,  form.saveAsAction, form.machineAction,
            nullptr, form.printAction, form.pdfAction,    form.paperAction};
    edit = line + clipboard + line + editing;
    game = Actions{form.playAction, form.reviewAction,  form.waysAction, nullptr,
                   form.dealAction, form.requestAction, nullptr} +
           adding + Actions{nullptr, form.previousAction, form.nextAction, nullptr} + looking;
    more = Actions{form.machineAction, nullptr} + looking + Actions{nullptr, form.detailsAction} + clipboard + line;
}

void addPopUps(const BridgeMenus& menus, const Ui::BridgeStage& stage, QWidget* page) {
    QMenu* editMenu = popUpMenuOf(menus.editing, page);
    popUpUnder(stage.addButton, popUpMenuOf(menus.adding, page));
    popUpUnder(stage.editButton, editMenu);
    QObject::connect(stage.boardList, &QWidget::customContextMenuRequested, editMenu,
                     [list = stage.boardList, editMenu](QPoint place) { editMenu->popup(list->mapToGlobal(place)); });
}

} // namespace madang::bridge
