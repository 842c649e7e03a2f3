#include "app/window/window_menus.h"

#include "app/dialogs/help_dialog.h"
#include "app/dialogs/info_dialogs.h"
#include "app/dialogs/statistics_dialog.h"
#include "app/people/people_dialog.h"
#include "app/storage.h"
#include "app/window/game_tabs.h"
#include "app/window/settings_menu.h"
#include "ui_main_window.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/icon_row.h"
#include "widgets/style/scale.h"

#include <QDir>

namespace madang {

WindowMenus::WindowMenus(const Ui::MainWindow& form, QWidget& window, const GameTabs& tabs, Storage& storage,
                         PeopleAtHome& people)
    : m_form(form), m_window(window), m_tabs(tabs), m_settings(storage.settings()), m_recent(new QMenu(&window)) {
    m_recent->setObjectName("recentMenu");
    setUpSettingsMenu(form, window, storage.settings());

    connect(form.openAction, &QAction::triggered, this, &WindowMenus::openRequested);
    connect(form.quitAction, &QAction::triggered, &window, &QWidget::close);
    connect(form.howToPlayAction, &QAction::triggered, this, &WindowMenus::showHelp);
    connect(form.shortcutsAction, &QAction::triggered, this,
            [this] { showShortcuts(&m_window, *m_form.menuBar, m_tabs.current().entry().tip()); });
    connect(form.aboutAction, &QAction::triggered, this, [this] { showAbout(&m_window); });
    connect(form.statisticsAction, &QAction::triggered, this,
            [this, &storage, &people] { openDialog(new StatisticsDialog(storage.records(), people, &m_window)); });
    connect(form.peopleAction, &QAction::triggered, this,
            [this, &people] { openDialog(new PeopleDialog(people, &m_window)); });
    connect(m_recent, &QMenu::aboutToShow, this, &WindowMenus::fillRecent);
    connect(&tabs, &GameTabs::menusChanged, this, &WindowMenus::fill);
    connect(&tabs, &GameTabs::entered, this, [this](const PageEntry& entry) {
        if (m_help)
            m_help->setPage(entry);
    });
}

void WindowMenus::retranslate() {
    m_recent->setTitle(tr("Open &recent"));
}

/// A shortcut works only while its action is in a menu, so each tab can have its own Ctrl+N.
void WindowMenus::fill() {
    const Page* page = m_tabs.current().page();
    const auto ofPage = [page](Page::Menu menu) { return page ? page->actionsIn(menu) : QList<QAction*>(); };
    using Actions = QList<QAction*>;
    fillMenu(*m_form.fileMenu, ofPage(Page::Menu::FileNew) + Actions{m_form.openAction, m_recent->menuAction()} +
                                   ofPage(Page::Menu::FileSave) + Actions{nullptr, m_form.quitAction});
    fillMenu(*m_form.editMenu, ofPage(Page::Menu::Edit));
    fillMenu(*m_form.gameMenu,
             ofPage(Page::Menu::Game) + Actions{nullptr, m_form.inviteAction, m_form.statisticsAction});
}

void WindowMenus::fillRecent() {
    m_recent->clear();
    for (const QString& path : m_settings->recentFiles) {
        const QString label =
            m_window.fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideLeft, m_window.width() / 2);
        m_recent->addAction(QString(label).replace('&', "&&"), this, [this, path] { emit recentFileChosen(path); });
    }
    if (m_recent->isEmpty())
        m_recent->addAction(tr("No recent files"))->setEnabled(false);
}

void WindowMenus::showHelp() {
    if (!m_help) {
        m_help = new HelpDialog(&m_window);
        m_help->setAttribute(Qt::WA_DeleteOnClose);
        growWithFont(*m_help);
    }
    m_help->setPage(m_tabs.current().entry());
    m_help->show();
    m_help->activateWindow();
}

} // namespace madang
