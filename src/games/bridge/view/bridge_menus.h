#pragma once

#include <QList>

class QAction;
class QWidget;

namespace Ui {
class BridgePanel;
class BridgeStage;
} // namespace Ui

namespace madang::bridge {

/// Where the actions of the Bridge tab's form stand. A null action is a separator.
struct BridgeMenus {
    explicit BridgeMenus(const Ui::BridgePanel& form);

    QList<QAction*> adding;
    QList<QAction*> editing;
    QList<QAction*> file;
    QList<QAction*> edit;
    QList<QAction*> game;
    QList<QAction*> more; ///< at the foot of the panel
};

/// Gives the list of boards and the buttons beside it their menus.
void addPopUps(const BridgeMenus& menus, const Ui::BridgeStage& stage, QWidget* page);

} // namespace madang::bridge
