#pragma once

#include "core/table/cast.h"
#include "games/bridge/view/actions/set_editing.h"
#include "games/bridge/view/actions/set_intake.h"
#include "games/bridge/view/actions/set_output.h"
#include "games/bridge/view/actions/work_in_hand.h"
#include "games/bridge/view/play/play_launcher.h"
#include "games/bridge/view/set/invitation.h"
#include "widgets/page/game_page.h"

namespace Ui {
class BridgePanel;
class BridgeStage;
} // namespace Ui

namespace madang::bridge {

class PlayPage;

/// The Bridge tab. It shows the set, and passes each action to the class whose job it is.
class BridgePage : public GamePage {
    Q_OBJECT

public:
    BridgePage(const Chance& chance, Records& records, Cast& players, Room& guests, QWidget* parent = nullptr);
    ~BridgePage() override;

    std::optional<DocumentTitle> document() const override;
    void openFile(const FileContent& file) override { m_files.open(file); }
    Session* session() const override { return m_table.get(); }
    void seatGuests() override;
    bool isWorking() const override { return GamePage::isWorking() || m_bridge.analysis().isAwaited(); }
    QString describeWork() const override { return m_work.progress().doing; }

protected:
    void undo() override { m_intake.undo(); }
    void redo() override { m_intake.redo(); }
    void retranslate() override;
    void updateControls() override;
    void showModel() override;
    std::optional<Notice> advice() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveSubpage() override { m_bridge.play().close(); }

private:
    QString setName() const;
    NoteMaker noteMaker() const;
    DocumentFiles::Kind fileKind() const;
    void offerIntake();
    void offerPlay();
    void offerEditing();
    void offerOutput();
    void offerOptions();
    void setUpMenus();
    void takeOffer(Invitation::Offer offer);
    void followModel();
    void followPlay();
    void updateActions();
    void updateProgress();
    void stopWork();

    std::unique_ptr<Ui::BridgePanel> m_ui;
    std::unique_ptr<Ui::BridgeStage> m_stage;
    QWidget* m_content;
    BridgeModel m_bridge;
    SetDocument& m_document = m_bridge.document();
    BridgePreferences& m_preferences = m_bridge.preferences();
    DocumentFiles m_files{m_document, fileKind(), *this};
    SetIntake m_intake;
    SetEditing m_editing{m_document, *this};
    SetOutput m_output{m_bridge, m_files, *this};
    WorkInHand m_work{m_bridge, m_files, errands()};
    std::unique_ptr<TableSession> m_table;
    PlayLauncher m_launcher{m_bridge, *m_table, [this] { return setName(); }, *this};
    std::unique_ptr<PlayPage> m_playPage; ///< built when it is first shown
};

} // namespace madang::bridge
