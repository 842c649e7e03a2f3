#pragma once

#include "games/bridge/view/card_painting.h"
#include "games/bridge/view/set_files.h"
#include "widgets/page/game_page.h"

namespace Ui {
class BridgePanel;
}

namespace madang::bridge {

class BridgeBoard;

/// The Bridge tab: one board of the set at a time, with dealing, analysis, files and printing.
class BridgePage : public GamePage {
    Q_OBJECT

public:
    explicit BridgePage(const QString& defaultFolder, QWidget* parent = nullptr);
    ~BridgePage() override;

    void openFile(const QString& path) override { m_files.open(path); }

protected:
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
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
    SetFiles m_files;
    BridgeBoard* m_board;
    std::function<void()> m_afterAnalysis;
};

} // namespace madang::bridge
