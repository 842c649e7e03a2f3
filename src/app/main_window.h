#pragma once

#include "app/appearance.h"
#include "app/inviting.h"
#include "app/page_tab.h"
#include "app/people/people_at_home.h"
#include "app/storage.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace madang {

class FileOpener;
class GameTabs;
class Quitting;
class WindowGeometry;
class WindowGuests;
class WindowMenus;
class WindowNotices;

/// What a launch depends on. Tests give their own.
struct Launch {
    QString dataFolder;
    QString documentsFolder;
    std::optional<Language> language = {};
    std::uint64_t seed = Chance::freshSeed();
    /// Those that Invite may offer.
    std::function<QStringList()> addresses = [] { return QStringList(); };
};

/// The one window. It owns what the pages share, and connects its parts, which are in app/window.
class MainWindow : public QMainWindow, public PageHost {
    Q_OBJECT

public:
    explicit MainWindow(const Launch& launch);
    ~MainWindow() override;

    /// Opens the file in the current tab if that takes it, and otherwise in the tab where such files belong.
    void openFile(const QString& path);
    void openFileInItsHome(const QString& path);

    /// The link for phones, or why there is none. Inviting must be built in.
    Result<QString, Phrase> inviteAt(const QString& address);

    Chance newChance() override { return Chance(m_seeds.bits()); }
    Records& records() override { return m_storage.records(); }
    Cast& cast() override { return m_cast; }
    PeopleAtHome& people() { return m_people; }
    Room& room() override { return m_room; }
    QString documentsFolder() const override { return m_documentsFolder; }

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    bool hasPageOfType(const QMetaObject& type) const override;
    void showPageOfType(const QMetaObject& type, std::function<void(Page&)> then) override;

    Settings& settings() { return m_storage.settings(); }

    void makeParts(const Launch& launch);
    void connectParts();
    void escape();
    void makeWayForShow();
    void updateTitle();
    void retranslate();
    void askToOpen();

    QString m_documentsFolder;
    Chance m_seeds;
    Storage m_storage;
    Appearance m_appearance;
    Cast m_cast;
    PeopleAtHome m_people{m_storage, m_cast};
    Room m_room;
    std::unique_ptr<Ui::MainWindow> m_ui;
    std::unique_ptr<WindowGeometry> m_geometry;
    std::unique_ptr<WindowNotices> m_notices;
    std::unique_ptr<GameTabs> m_tabs;
    std::unique_ptr<WindowMenus> m_menus;
    std::unique_ptr<WindowGuests> m_guests;
    std::unique_ptr<Quitting> m_quitting;
    std::unique_ptr<FileOpener> m_opener;
};

} // namespace madang
