#pragma once

#include "app/appearance.h"
#include "app/file_opener.h"
#include "app/page_tab.h"
#include "app/storage.h"

#include "app/inviting.h"
#include <QMainWindow>
#include <QPointer>

namespace Ui {
class MainWindow;
}

namespace madang {

class HelpDialog;

/// What a launch depends on. Tests give their own.
struct Launch {
    QString dataFolder;
    QString documentsFolder;
    std::optional<Language> language = {};
    std::uint64_t seed = Chance::freshSeed();
    /// Those that Invite may offer.
    std::function<QStringList()> addresses = [] { return QStringList(); };
};

/// The one window: a tab for each page, the menus, and the notices about saving.
class MainWindow : public QMainWindow, public PageHost {
    Q_OBJECT

public:
    explicit MainWindow(const Launch& launch);
    ~MainWindow() override;

    /// Opens the file in the current tab if that takes it, and otherwise in the tab where such files belong.
    void openFile(const QString& path) { m_opener.open(path, &currentTab()); }
    void openFileInItsHome(const QString& path) { m_opener.open(path); }

    /// The link for phones, or why there is none. Inviting must be built in.
    Result<QString, Phrase> inviteAt(const QString& address) { return m_inviting->inviteAt(address); }

    Chance newChance() override { return Chance(m_seeds.bits()); }
    Records& records() override { return m_storage.records(); }
    Cast& cast() override { return m_cast; }
    Room& room() override { return m_room; }
    QString documentsFolder() const override { return m_documentsFolder; }

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    bool hasPageOfType(const QMetaObject& type) const override { return tabOfType(type) != nullptr; }
    void showPageOfType(const QMetaObject& type, std::function<void(GamePage&)> then) override;
    PageTab* tabOfType(const QMetaObject& type) const;
    void showTab(PageTab* tab, std::function<void(GamePage&)> then);

    Settings& settings() { return m_storage.settings(); }
    PageTab& currentTab() const;

    void setUpTabs();
    void setUpSettingsMenu();
    void setUpInviting(const Launch& launch);
    void placeOnScreen();
    void rememberGeometry();
    void adoptPage(const QString& id, GamePage* page);
    bool isWorking() const;
    void quitIfDone();
    void enterCurrentTab();
    void showTipOnce(const PageEntry& entry, GamePage& page);
    void setUpNotices();
    void placeNotices();
    void fillMenus();
    void fillRecentMenu();
    void focusBoard();
    void updateTitle();
    void retranslate();
    void askToOpen();
    void showHelp();

    QString m_documentsFolder;
    Chance m_seeds;
    Storage m_storage;
    Appearance m_appearance;
    Cast m_cast;
    Room m_room;
    std::unique_ptr<Inviting> m_inviting;
    std::unique_ptr<Ui::MainWindow> m_ui;
    QList<PageTab*> m_tabs;
    FileOpener m_opener{m_tabs};
    QMenu* m_recentMenu = nullptr;
    NoticeBar* m_notice = nullptr;
    NoticeBar* m_quitNotice = nullptr;
    QPointer<HelpDialog> m_help;
    bool m_quitConfirmed = false;
    bool m_quitsWhenDone = false;
};

} // namespace madang
