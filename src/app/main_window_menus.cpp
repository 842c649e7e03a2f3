// The window's menus, and what its own actions set up: the settings and Invite.

#include "app/main_window.h"

#include "app/page_tab.h"
#include "ui_main_window.h"
#include "widgets/page/icon_row.h"
#include "widgets/sound/sound.h"

#include <QActionGroup>
#include <QDir>

namespace madang {
namespace {

/// Makes the actions stand for the values of an enum, in order, with the current one ticked.
void offerChoice(QMenu* menu, const std::function<int()>& current, const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(menu);
    const QList<QAction*> actions = menu->actions();
    for (int index = 0; index < actions.size(); ++index) {
        group->addAction(actions[index])->setCheckable(true);
        QObject::connect(actions[index], &QAction::triggered, menu, [=] { choose(index); });
    }
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] { actions[current()]->setChecked(true); });
}

} // namespace

void MainWindow::setUpSettingsMenu() {
    for (const Language language : allLanguages)
        m_ui->languageMenu->addAction(nativeName(language));
    offerChoice(
        m_ui->languageMenu, [] { return static_cast<int>(currentLanguage()); },
        [this](int index) { settings().set(&Preferences::language, static_cast<Language>(index)); });
    offerChoice(
        m_ui->themeMenu, [this] { return static_cast<int>(settings()->theme); },
        [this](int index) { settings().set(&Preferences::theme, static_cast<ThemeChoice>(index)); });
    offerChoice(
        m_ui->animationMenu, [this] { return static_cast<int>(settings()->motion); },
        [this](int index) { settings().set(&Preferences::motion, static_cast<Motion>(index)); });
    offerChoice(
        m_ui->volumeMenu, [this] { return static_cast<int>(settings()->volume); },
        [this](int index) {
            settings().set(&Preferences::volume, static_cast<Volume>(index));
            settings().set(&Preferences::sound, true);
            playSound(Sound::Line);
        });
    connect(m_ui->soundAction, &QAction::triggered, this, [this](bool on) { settings().set(&Preferences::sound, on); });
    connect(m_ui->fullScreenAction, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(m_ui->settingsMenu, &QMenu::aboutToShow, this, [this] {
        m_ui->soundAction->setChecked(settings()->sound);
        m_ui->fullScreenAction->setChecked(isFullScreen());
    });
}

/// A shortcut works only while its action is in a menu, so each tab can have its own Ctrl+N.
void MainWindow::fillMenus() {
    const GamePage* page = currentTab().page();
    const auto ofPage = [page](GamePage::Menu menu) { return page ? page->actionsIn(menu) : QList<QAction*>(); };
    using Actions = QList<QAction*>;
    fillMenu(*m_ui->fileMenu, ofPage(GamePage::Menu::FileNew) + Actions{m_ui->openAction, m_recentMenu->menuAction()} +
                                  ofPage(GamePage::Menu::FileSave) + Actions{nullptr, m_ui->quitAction});
    fillMenu(*m_ui->editMenu, ofPage(GamePage::Menu::Edit));
    fillMenu(*m_ui->gameMenu,
             ofPage(GamePage::Menu::Game) + Actions{nullptr, m_ui->inviteAction, m_ui->statisticsAction});
}

void MainWindow::fillRecentMenu() {
    m_recentMenu->clear();
    for (const QString& path : settings()->recentFiles) {
        const QString label = fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideLeft, width() / 2);
        m_recentMenu->addAction(QString(label).replace('&', "&&"), this, [this, path] { openFile(path); });
    }
    if (m_recentMenu->isEmpty())
        m_recentMenu->addAction(tr("No recent files"))->setEnabled(false);
}

void MainWindow::setUpInviting(const Launch& launch) {
    const QString path = m_storage.isFirstCopy() ? launch.dataFolder + "/invitation.json" : QString();
    m_inviting = Inviting::create({m_room, path, launch.addresses, this});
    m_ui->inviteAction->setVisible(m_inviting != nullptr);
    if (!m_inviting)
        return;
    connect(m_ui->inviteAction, &QAction::triggered, m_inviting.get(), &Inviting::showDialog);
    connect(m_inviting.get(), &Inviting::failed, this, [this](const Phrase& why) {
        m_notice->enqueue({Tone::Bad, why});
    });
    connect(m_inviting.get(), &Inviting::started, this, [this] {
        currentTab().load([](GamePage& page) {
            if (!page.seatGuests())
                page.say({Tone::Info,
                          [] { return tr("Phones play the games for several people. Choose one of those tabs."); }});
        });
    });
    // After a kill, the guests' game may be on a tab that has not been built.
    connect(&m_room, &Room::tableChanged, this, [this] {
        for (const PageTab* tab : std::as_const(m_tabs)) {
            if (m_room.table() && m_room.table() == dynamic_cast<GuestTable*>(tab->page()))
                settings().set(&Preferences::guestsTab, tab->entry().id);
        }
    });
    connect(&m_room, &Room::changed, this, [this] {
        for (PageTab* tab : std::as_const(m_tabs)) {
            if (!m_room.guests().isEmpty() && tab->entry().id == settings()->guestsTab)
                tab->load({});
        }
    });
}

} // namespace madang
