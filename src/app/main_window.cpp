#include "app/main_window.h"

#include "app/corner_controls.h"
#include "app/dialogs/help_dialog.h"
#include "app/dialogs/info_dialogs.h"
#include "app/dialogs/statistics_dialog.h"
#include "core/words/shortened.h"
#include "ui_main_window.h"
#include "widgets/documents/file_dialogs.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/icon_row.h"
#include "widgets/page/keys.h"
#include "widgets/style/scale.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QTabBar>
#include <QToolButton>

namespace madang {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const Launch& launch)
    : m_documentsFolder(launch.documentsFolder), m_seeds(launch.seed), m_storage(launch.dataFolder, this),
      m_appearance(m_storage.settings()), m_cast(m_storage.settings()->faces),
      m_ui(std::make_unique<Ui::MainWindow>()) {
    if (launch.language)
        settings().set(&Preferences::language, launch.language);
    m_ui->setupUi(this);
    placeOnScreen();
    setUpNotices();
    m_recentMenu = new QMenu(this);
    m_recentMenu->setObjectName("recentMenu");
    setWindowIcon(QIcon(":/common/icon.svg"));

    connect(m_ui->openAction, &QAction::triggered, this, &MainWindow::askToOpen);
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->howToPlayAction, &QAction::triggered, this, &MainWindow::showHelp);
    connect(m_ui->shortcutsAction, &QAction::triggered, this,
            [this] { showShortcuts(this, *menuBar(), currentTab().entry().tip()); });
    connect(m_ui->aboutAction, &QAction::triggered, this, [this] { showAbout(this); });
    connect(m_ui->statisticsAction, &QAction::triggered, this,
            [this] { openDialog(new StatisticsDialog(records(), this)); });
    connect(&m_cast, &Cast::changed, this, [this] { settings().set(&Preferences::faces, m_cast.choices()); });
    connect(m_recentMenu, &QMenu::aboutToShow, this, &MainWindow::fillRecentMenu);
    connect(&m_storage, &Storage::noticed, m_notice, &NoticeBar::enqueue);
    connect(&m_storage, &Storage::exchanged, this, &MainWindow::enterCurrentTab);
    connect(&m_opener, &FileOpener::failed, m_notice, &NoticeBar::enqueue);
    connect(&m_opener, &FileOpener::ready, this, [this](PageTab* tab, const FileContent& file) {
        showTab(tab, [file](GamePage& page) { page.openFile(file); });
    });
    m_storage.announce();

    setUpSettingsMenu();
    setUpInviting(launch);
    setUpTabs();
    retranslate();
    enterCurrentTab();
}

MainWindow::~MainWindow() {
    // The pages go while the window that they call back into is still whole.
    hide();
    m_ui->tabs->disconnect(this);
    m_room.disconnect(this);
    for (PageTab* tab : std::as_const(m_tabs))
        tab->unload();
}

void MainWindow::setUpNotices() {
    m_notice = new NoticeBar(m_ui->central);
    m_notice->setObjectName("notice");
    m_quitNotice = new NoticeBar(m_ui->central);
    for (const NoticeBar* bar : {m_notice, m_quitNotice}) {
        connect(bar, &NoticeBar::closed, this, &MainWindow::focusBoard);
        connect(bar, &NoticeBar::reshaped, this, &MainWindow::placeNotices);
    }
}

void MainWindow::placeNotices() {
    int top = m_ui->tabs->tabBar()->sizeHint().height();
    for (NoticeBar* bar : {m_notice, m_quitNotice}) {
        if (bar->isHidden())
            continue;
        bar->setGeometry({QPoint(scaled(10), top), bar->sizeWithin(width() * 2 / 3)});
        top += bar->height();
    }
}

void MainWindow::setUpTabs() {
    QTabWidget* tabs = m_ui->tabs;
    tabs->setBackgroundRole(QPalette::Base);
    tabs->setAutoFillBackground(true);
    for (const PageEntry& entry : allPages()) {
        auto* tab = new PageTab(entry, *this, m_storage.savePath(entry.id));
        m_tabs.append(tab);
        const int index = tabs->addTab(tab, QIcon(":/" + entry.id + "/icon.svg"), {});
        if (entry.id == settings()->tab)
            tabs->setCurrentIndex(index);
        new QShortcut(keysOfTab(index), this, tabs, [=] { tabs->setCurrentIndex(index); });
        connect(tab, &PageTab::ready, this, [this, id = entry.id](GamePage* page) { adoptPage(id, page); });
        m_storage.follow(tab);
        connect(&m_storage, &Storage::aboutToExchange, tab, &PageTab::unload);
    }

    auto* corner = new CornerControls(settings(), m_room, m_ui->inviteAction, tabs);
    tabs->setCornerWidget(corner);
    connect(corner, &CornerControls::usedByMouse, this, &MainWindow::focusBoard);
    connect(tabs, &QTabWidget::tabBarClicked, this, &MainWindow::focusBoard);
    connect(tabs, &QTabWidget::currentChanged, this, &MainWindow::enterCurrentTab);
}

void MainWindow::placeOnScreen() {
    constexpr QSize roomForFrame(16, 48);
    const QSize room = screen()->availableSize() - roomForFrame;
    setMinimumSize(minimumSize().boundedTo(room));
    resize(size().boundedTo(room));
    if (restoreGeometry(settings()->geometry) && !QGuiApplication::screenAt(geometry().center())) {
        resize(size().boundedTo(room));
        move(QGuiApplication::primaryScreen()->availableGeometry().center() - rect().center());
    }
    m_appearance.fitTo(size()); // before the pages are built, so that they are laid out once
}

PageTab& MainWindow::currentTab() const {
    return *m_tabs[m_ui->tabs->currentIndex()];
}

PageTab* MainWindow::tabOfType(const QMetaObject& type) const {
    const auto found =
        std::ranges::find_if(m_tabs, [&](const PageTab* tab) { return tab->entry().pageType->inherits(&type); });
    return found == m_tabs.end() ? nullptr : *found;
}

void MainWindow::showPageOfType(const QMetaObject& type, std::function<void(GamePage&)> then) {
    if (PageTab* tab = tabOfType(type))
        showTab(tab, std::move(then));
}

void MainWindow::showTab(PageTab* tab, std::function<void(GamePage&)> then) {
    m_ui->tabs->setCurrentWidget(tab);
    tab->load(std::move(then));
}

void MainWindow::adoptPage(const QString& id, GamePage* page) {
    const QString folder = settings()->folders.value(id);
    page->setFolder(!folder.isEmpty() && QFileInfo::exists(folder) ? folder : m_documentsFolder);
    connect(page, &GamePage::folderChanged, this, [this, id](const QString& path) { settings().setFolder(id, path); });
    connect(page, &GamePage::documentChanged, this, &MainWindow::quitIfDone, Qt::QueuedConnection);
    connect(page, &GamePage::documentChanged, this, &MainWindow::updateTitle);
    connect(page, &GamePage::menusChanged, this, &MainWindow::fillMenus);
    connect(page, &GamePage::openRequested, this, &MainWindow::askToOpen);
    connect(page, &GamePage::fileUsed, &settings(), &Settings::addRecentFile);
}

void MainWindow::enterCurrentTab() {
    PageTab& tab = currentTab();
    settings().set(&Preferences::tab, tab.entry().id);
    if (m_help)
        m_help->setPage(tab.entry());
    fillMenus(); // while a large save loads, the last tab's shortcuts must not act
    tab.load([this, &tab](GamePage& page) {
        showTipOnce(tab.entry(), page);
        fillMenus();
        updateTitle();
        // Arrow keys on the tab bar go on moving between tabs.
        if (!m_ui->tabs->tabBar()->hasFocus())
            focusBoard();
    });
}

void MainWindow::showTipOnce(const PageEntry& entry, GamePage& page) {
    if (settings()->visitedTabs.contains(entry.id))
        return;
    settings().set(&Preferences::visitedTabs, settings()->visitedTabs + QStringList{entry.id});
    page.showTip(entry.tip);
}

void MainWindow::focusBoard() {
    if (GamePage* page = currentTab().page())
        page->focusBoard();
}

void MainWindow::updateTitle() {
    const GamePage* page = currentTab().page();
    const std::optional<GamePage::DocumentTitle> document = page ? page->document() : std::nullopt;
    // Qt shows "[*]" as the mark of unsaved changes, and takes it as text when it is doubled.
    const QString name = document ? shortened(document->name, 60).replace("[*]", "[*][*]") + "[*]" : QString();
    setWindowModified(false);
    setWindowTitle(document ? tr("%1 – Madang").arg(name) : tr("Madang"));
    setWindowModified(document && document->modified);
}

void MainWindow::retranslate() {
    m_ui->retranslateUi(this);
    m_ui->tabs->tabBar()->setAccessibleName(tr("Games"));
    emit m_room.screensChanged();
    m_recentMenu->setTitle(tr("Open &recent"));
    for (int index = 0; index < m_tabs.size(); ++index)
        m_ui->tabs->setTabText(index, m_tabs[index]->entry().title());
    // Qt names the tab bar's scroll buttons only once, in the language of the launch.
    for (QToolButton* button : m_ui->tabs->tabBar()->findChildren<QToolButton*>())
        button->setAccessibleName(button->objectName().contains("Left") ? tr("Earlier tabs") : tr("Later tabs"));
    updateTitle();
}

void MainWindow::askToOpen() {
    PageTab* tab = &currentTab();
    tab->load([this, tab](GamePage& page) {
        askFileToOpen(this, page.folder(), m_opener.filters(*tab), [this, tab](const QString& path) {
            if (tab->page())
                tab->page()->setFolder(QFileInfo(path).path());
            openFile(path);
        });
    });
}

void MainWindow::showHelp() {
    if (!m_help) {
        m_help = new HelpDialog(this);
        m_help->setAttribute(Qt::WA_DeleteOnClose);
        growWithFont(*m_help);
    }
    m_help->setPage(currentTab().entry());
    m_help->show();
    m_help->activateWindow();
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::LanguageChange && !m_tabs.isEmpty())
        retranslate();
    else if (event->type() == QEvent::WindowStateChange)
        rememberGeometry();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (isEnter(*event) && button) {
        // Outside a dialog, Qt's buttons answer only to Space.
        if (!event->isAutoRepeat())
            button->click();
    } else if (isEnter(*event) && m_ui->tabs->tabBar()->hasFocus()) {
        focusBoard();
    } else if (event->key() == Qt::Key_Escape) {
        if (m_notice->isVisible() || m_quitNotice->isVisible())
            (m_notice->isVisible() ? m_notice : m_quitNotice)->dismiss();
        else if (GamePage* page = currentTab().page(); page && !page->dismissOverlay())
            setWindowState(windowState() & ~Qt::WindowFullScreen);
        focusBoard();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::moveEvent(QMoveEvent*) {
    rememberGeometry();
}

void MainWindow::resizeEvent(QResizeEvent*) {
    m_appearance.fitTo(size());
    placeNotices();
    rememberGeometry();
}

void MainWindow::rememberGeometry() {
    if (isVisible())
        settings().set(&Preferences::geometry, saveGeometry());
}

bool MainWindow::isWorking() const {
    return std::ranges::any_of(m_tabs, [](const PageTab* tab) { return tab->page() && tab->page()->isWorking(); });
}

void MainWindow::quitIfDone() {
    if (!m_quitsWhenDone || isWorking())
        return;
    m_quitsWhenDone = false;
    m_quitNotice->clear();
    // The work may have ended in a question or a failure, which must be seen.
    const bool failed = std::ranges::any_of(findChildren<NoticeBar*>(), &NoticeBar::showsFailure);
    if (!QApplication::activeModalWidget() && !failed)
        close();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const auto quit = [this] {
        m_quitConfirmed = true;
        close();
    };
    if (isWorking() && !m_quitConfirmed) {
        m_quitsWhenDone = true;
        m_quitNotice->say({Tone::Info,
                           [] { return tr("Madang will close as soon as it has finished saving or printing."); },
                           {{[] { return tr("Stay open"); }, [this] { m_quitsWhenDone = false; }},
                            {[] { return tr("Stop and quit"); }, quit}}});
        return event->ignore();
    }

    // Unsaved documents come back at the next launch, so there is something to ask only if that cannot work.
    bool wouldLoseWork = false;
    for (PageTab* tab : std::as_const(m_tabs)) {
        const auto document = tab->page() ? tab->page()->document() : std::nullopt;
        wouldLoseWork = (!tab->flush() && document && document->modified) || wouldLoseWork;
    }
    if (!wouldLoseWork || m_quitConfirmed)
        return;
    event->ignore();
    askQuestion(this, tr("Quit and lose your unsaved work?"), tr("Madang could not keep it for the next launch."),
                {{tr("Quit anyway"), quit, true}});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Never a move: the file manager would then delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFile(droppedFile(*event));
}

} // namespace madang
