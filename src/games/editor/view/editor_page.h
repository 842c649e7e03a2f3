#pragma once

#include "games/editor/model/inspector.h"
#include "games/editor/view/brush_bar.h"
#include "games/editor/view/file_commands.h"
#include "widgets/page/game_page.h"

namespace Ui {
class EditorPanel;
}

namespace madang::editor {

class EditorBoard;

class EditorPage : public GamePage {
    Q_OBJECT

public:
    EditorPage(const QString& defaultFolder, const Chance& chance, QWidget* parent = nullptr);
    ~EditorPage() override;

    std::optional<Document> document() const override;
    void openFile(const QString& path) override { m_files.open(path); }
    void editCopy(const tilt::Level& level) { m_files.editCopy(level); }

signals:
    void playRequested(const madang::tilt::Level& level);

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
    MapDocument m_document;
    Inspector m_inspector;
    FileCommands m_files;
    tilt::MapImport m_import;
    BrushBar* m_brushes;
    EditorBoard* m_board;
};

} // namespace madang::editor
