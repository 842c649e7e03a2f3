#pragma once

#include "games/editor/model/inspector.h"
#include "games/editor/model/map_document.h"
#include "games/editor/view/brush_bar.h"
#include "games/tilt/model/length_book.h"
#include "games/tilt/model/star_book.h"
#include "games/tilt/view/levels/level_list.h"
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
    void openFile(const FileContent& file) override { m_files.open(file); }
    void editCopy(const tilt::Level& level) override;

protected:
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    QString undoText() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    DocumentFiles::Kind fileKind() const;
    QWidget* buildStage();
    void setUpActions();
    void setUpPackActions();
    void setUpSizeBoxes();
    void playSolution();
    void takeHarder(const std::optional<tilt::Rated>& hardest);
    void refuseMoreMaps();
    void updateVerdict();
    void takeMaps(const QList<tilt::Level>& levels);
    void enterNumbers();
    QString nameOfMap(int index) const;

    std::unique_ptr<Ui::EditorPanel> m_ui;
    PageHost& m_host;
    tilt::StarBook m_stars;
    MapDocument m_document;
    Inspector m_inspector;
    DocumentFiles m_files;
    tilt::MapImport m_import;
    BrushBar* m_brushes;
    EditorBoard* m_board;
    tilt::LevelList* m_strip;
    tilt::LengthBook m_lengths;
};

} // namespace madang::editor
