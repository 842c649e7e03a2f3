#pragma once

#include "games/editor/model/inspector.h"
#include "games/editor/view/brush_bar.h"
#include "games/editor/view/file_commands.h"
#include "games/tilt/model/star_book.h"
#include "games/tilt/view/map_workshop.h"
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

    std::optional<Document> document() const override;
    void openFile(const QString& path) override { m_files.open(path); }
    void editCopy(const tilt::Level& level) override { m_files.editCopy(level); }

protected:
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    QString undoText() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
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
    FileCommands m_files;
    tilt::MapImport m_import;
    BrushBar* m_brushes;
    EditorBoard* m_board;
};

} // namespace madang::editor
