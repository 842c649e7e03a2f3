#pragma once

#include "core/storage/records.h"
#include "games/bridge/model/bridge_table.h"
#include "games/bridge/view/card_painting.h"
#include "widgets/documents/document_files.h"
#include "widgets/documents/printing.h"
#include "widgets/page/game_page.h"

namespace Ui {
class BridgePanel;
}

namespace madang::bridge {

class BridgeBoard;

/// Its tallies in the statistics.
constexpr auto freeBoardsTally = "bridge.freeBoards";
constexpr auto chosenBoardsTally = "bridge.chosenBoards";
constexpr auto setsTally = "bridge.sets";

/// The Bridge tab: one board of the set at a time, with dealing, analysis, files and printing.
class BridgePage : public GamePage {
    Q_OBJECT

public:
    explicit BridgePage(Records& records, QWidget* parent = nullptr);
    ~BridgePage() override;

    std::optional<DocumentTitle> document() const override;
    void openFile(const FileContent& file) override { m_files.open(file); }
    bool isWorking() const override { return GamePage::isWorking() || m_afterAnalysis; }

protected:
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    DocumentFiles::Kind fileKind() const;
    Printout handRecords() const;
    void paste();
    void save();
    void setUpActions();
    void setUpOptions();
    void askForRequest();
    void withTables(const std::function<void()>& output);
    void stopWork();
    void copy(bool asPbn) const;
    void updateAnalysis();
    void updateProgress();

    std::unique_ptr<Ui::BridgePanel> m_ui;
    BridgeTable m_table;
    DocumentFiles m_files;
    Job m_pasting;
    BridgeBoard* m_board;
    std::function<void()> m_afterAnalysis;
};

} // namespace madang::bridge
