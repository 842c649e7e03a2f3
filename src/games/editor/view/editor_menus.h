#pragma once

#include <QList>

class QAction;
class QWidget;

namespace Ui {
class EditorPanel;
}

namespace madang::editor {

class EditorBoard;
class MapStrip;

/// Where the actions of the editor's form stand. A null action is a separator.
struct EditorMenus {
    explicit EditorMenus(const Ui::EditorPanel& form);

    QList<QAction*> onDrawing;
    QList<QAction*> onStrip;
    QList<QAction*> file;
    QList<QAction*> edit;
    QList<QAction*> game;
    QList<QAction*> more; ///< at the foot of the panel
};

/// Gives the drawing and the strip of maps their context menus.
void addPopUps(const EditorMenus& menus, EditorBoard* board, MapStrip* strip, QWidget* page);

} // namespace madang::editor
