#pragma once

#include "games/editor/model/inspector.h"
#include "games/editor/model/map_document.h"
#include "games/editor/view/brush_bar.h"
#include "games/editor/view/map_strip.h"
#include "games/editor/view/select_tool.h"
#include "games/editor/view/sharing/sharing.h"
#include "games/tilt/model/star_book.h"
#include "games/tilt/view/map_import.h"
#include "games/tilt/view/map_workshop.h"
#include "widgets/documents/document_files.h"
#include "widgets/page/page_entry.h"

namespace Ui {
class EditorPanel;
}

namespace madang::editor {

class EditorBoard;

/// The Map Editor tab: the drawing, its brushes, the maps of the file, and the verdict on the one being drawn.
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
    QString undoText() const override;
    std::optional<Notice> advice() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    DocumentFiles::Kind fileKind() const;
    QWidget* buildStage();
    void setUpActions();
    void setUpPackActions();
    void setUpSelectionActions();
    void setUpSharingActions();
    void setUpMenus();
    void setUpSizeBoxes();
    std::optional<int> mapToPlay() const;
    bool isFreshlyOpened() const;
    void play();
    void sortByDifficulty();
    void copy();
    void paste();
    void setUnfolded(bool unfolded);
    void playSolution();
    void takeHarder(const std::optional<tilt::Rated>& hardest);
    void addMap(const tilt::Level& level, std::optional<int> place = {});
    void refuseMoreMaps();
    void updateSearches();
    void takeMaps(const QList<tilt::Level>& levels);
    void enterNumbers();

    std::unique_ptr<Ui::EditorPanel> m_ui;
    PageHost& m_host;
    tilt::StarBook m_stars;
    MapDocument m_document;
    Selection m_selection{m_document};
    SelectTool m_selectTool{m_selection, m_document};
    Inspector m_inspector;
    DocumentFiles m_files;
    Sharing m_sharing{m_document, m_files, *this};
    tilt::MapImport m_import;
    BrushBar* m_brushes;
    EditorBoard* m_board;
    MapStrip* m_strip;
    Job m_sorting;
    QString m_openedPath; ///< of a file from outside, until it is edited or played
};

} // namespace madang::editor
