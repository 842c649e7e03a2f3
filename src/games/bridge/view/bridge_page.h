#pragma once

#include "core/storage/records.h"
#include "core/table/cast.h"
#include "games/bridge/model/bridge_model.h"
#include "widgets/documents/document_files.h"
#include "widgets/page/game_page.h"

class QMenu;

namespace Ui {
class BridgePanel;
class BridgeStage;
} // namespace Ui

namespace madang::bridge {

class PlayPage;

/// Its tallies in the statistics.
constexpr auto freeBoardsTally = "bridge.freeBoards";
constexpr auto chosenBoardsTally = "bridge.chosenBoards";
constexpr auto setsTally = "bridge.sets";

/// The Bridge tab: a set of boards, with dealing, editing, analysis, files and printing.
class BridgePage : public GamePage {
    Q_OBJECT

public:
    BridgePage(const Chance& chance, Records& records, Cast& players, QWidget* parent = nullptr);
    ~BridgePage() override;

    std::optional<DocumentTitle> document() const override;
    void openFile(const FileContent& file) override { m_files.open(file); }
    bool isWorking() const override { return GamePage::isWorking() || m_bridge.analysis().isAwaited(); }

protected:
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    std::optional<Notice> advice() const override;
    QString undoText() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveScreen() override { m_bridge.play().close(); }

private:
    DocumentFiles::Kind fileKind() const;
    void followModel(Records& records);
    void sayWithUndo(const Phrase& text);
    void followPlay();
    void updateFacts();
    void updateAnalysis();
    void updateProgress();

    // In bridge_actions.cpp.
    void setUpDealing();
    void setUpPlay();
    void setUpEditing();
    void setUpOutput();
    void setUpMenus();
    void updateActions();
    void dealNewSet(const DealRequest& request);
    void askToDeal(Into into);
    void paste(Into into);
    void copy(bool asPbn) const;
    void save(const std::function<void()>& write);
    void afterAnalysis(const std::function<void()>& output);
    void stopWork();

    std::unique_ptr<Ui::BridgePanel> m_ui;
    std::unique_ptr<Ui::BridgeStage> m_stage;
    QWidget* m_content;
    BridgeModel m_bridge;
    DocumentFiles m_files;
    Cast& m_cast;
    std::unique_ptr<PlayPage> m_playPage; ///< built when it is first shown
    Job m_pasting;
    bool m_replacesWork = false; ///< the set that is being dealt takes the place of unsaved boards
};

} // namespace madang::bridge
