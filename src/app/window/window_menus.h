#pragma once

#include <QObject>
#include <QPointer>

class QMenu;
class QWidget;

namespace Ui {
class MainWindow;
}

namespace madang {

class GameTabs;
class HelpDialog;
class PeopleAtHome;
class Settings;
class Storage;

/// The menu bar: it holds the current page's actions beside the window's own, and opens the window's dialogs.
class WindowMenus : public QObject {
    Q_OBJECT

public:
    WindowMenus(const Ui::MainWindow& form, QWidget& window, const GameTabs& tabs, Storage& storage,
                PeopleAtHome& people);

    void retranslate();

signals:
    void openRequested();
    void recentFileChosen(const QString& path);

private:
    void fill();
    void fillRecent();
    void showHelp();

    const Ui::MainWindow& m_form;
    QWidget& m_window;
    const GameTabs& m_tabs;
    const Settings& m_settings;
    QMenu* m_recent;
    QPointer<HelpDialog> m_help;
};

} // namespace madang
