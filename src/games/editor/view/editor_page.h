#pragma once

#include "games/editor/model/inspector.h"
#include "games/editor/view/actions/cell_editing.h"
#include "games/editor/view/actions/pack_editing.h"
#include "games/editor/view/actions/try_out.h"
#include "games/editor/view/brush_bar.h"
#include "games/editor/view/map_strip.h"
#include "games/editor/view/select_tool.h"
#include "games/editor/view/sharing/sharing.h"
#include "games/tilt/model/star_book.h"
#include "games/tilt/view/map_workshop.h"

namespace Ui {
class EditorPanel;
}

namespace madang::editor {

class EditorBoard;

/// The Map Editor tab. It shows the drawing, the pack and the verdict, and passes each action to the class whose job it
/// is.
class EditorPage : public tilt::MapWorkshop {
    Q_OBJECT

public:
    explicit EditorPage(PageHost& host, QWidget* parent = nullptr);
    ~EditorPage() override;

    std::optional<DocumentTitle> document() const override;
    void openFile(const FileContent& file) override;
    void editCopy(const tilt::Level& level) override;

protected:
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    std::optional<Notice> advice() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    DocumentFiles::Kind fileKind() const;
    QWidget* buildStage();
    void offerFileActions();
    void offerVerdictActions();
    void offerPackActions();
    void offerCellActions();
    void setUpMenus();
    void followStrip();
    void copy();
    void paste();
    void setUnfolded(bool unfolded);
    void toggleSolution();
    void updateSearches();

    std::unique_ptr<Ui::EditorPanel> m_ui;
    tilt::StarBook m_stars;
    MapDocument m_document;
    Selection m_selection{m_document};
    SelectTool m_selectTool{m_selection, m_document};
    Inspector m_inspector;
    DocumentFiles m_files;
    Sharing m_sharing{m_document, m_files, *this};
    PackEditing m_pack{m_document, *this};
    CellEditing m_cells{m_document, m_selection, *this};
    TryOut m_tryOut;
    BrushBar* m_brushes;
    EditorBoard* m_board;
    MapStrip* m_strip;
};

} // namespace madang::editor
