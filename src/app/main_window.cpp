#include "app/main_window.h"

#include "app/corner_controls.h"
#include "app/file_opener.h"
#include "app/window/game_tabs.h"
#include "app/window/quitting.h"
#include "app/window/window_geometry.h"
#include "app/window/window_guests.h"
#include "app/window/window_menus.h"
#include "app/window/window_notices.h"
#include "core/words/shortened.h"
#include "ui_main_window.h"
#include "widgets/documents/file_dialogs.h"
#include "widgets/page/keys.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QTabBar>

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
    setWindowIcon(QIcon(":/common/icon.svg"));
    makeParts(launch);
    connectParts();
    m_storage.announce([this] { return !m_tabs->isWorking() && m_tabs->keepWork(); });
    retranslate();
    m_tabs->enterCurrent();
}

MainWindow::~MainWindow() {
    // The pages go while the window that they call back into is still whole.
    hide();
    m_guests->shutDown();
    m_tabs->shutDown();
    delete m_ui->tabs->cornerWidget(); // it shows members, which go before children do
}

void MainWindow::makeParts(const Launch& launch) {
    m_geometry = std::make_unique<WindowGeometry>(*this, settings());
    m_appearance.fitTo(size()); // before the pages are built, so that they are laid out once
    m_notices = std::make_unique<WindowNotices>(*m_ui->central);
    m_tabs = std::make_unique<GameTabs>(*m_ui->tabs, *this, m_storage, m_people);
    m_menus = std::make_unique<WindowMenus>(*m_ui, *this, *m_tabs, m_storage, m_people);
    m_quitting = std::make_unique<Quitting>(*this, *m_tabs, m_notices->quitBar());
    m_opener = std::make_unique<FileOpener>(m_tabs->all());

    const QString invitation = m_storage.isFirstCopy() ? launch.dataFolder + "/invitation.json" : QString();
    m_guests = std::make_unique<WindowGuests>(Inviting::Needs{m_room, invitation, launch.addresses, this, m_cast},
                                              *m_ui->inviteAction, *m_tabs, settings(), *m_notices);

    auto* corner = new CornerControls(settings(), m_people, m_room, m_ui->inviteAction, m_ui->tabs);
    m_ui->tabs->setCornerWidget(corner);
    connect(corner, &CornerControls::usedByMouse, m_tabs.get(), &GameTabs::focusBoard);
}

void MainWindow::connectParts() {
    connect(&m_cast, &Cast::changed, this, [this] { settings().set(&Preferences::faces, m_cast.choices()); });
    connect(&m_storage, &Storage::noticed, m_notices.get(), &WindowNotices::enqueue);
    connect(m_notices.get(), &WindowNotices::closed, m_tabs.get(), &GameTabs::focusBoard);
    connect(m_tabs.get(), &GameTabs::pageShown, this, &MainWindow::updateTitle);
    connect(m_tabs.get(), &GameTabs::documentChanged, this, &MainWindow::updateTitle);
    connect(m_tabs.get(), &GameTabs::pageShown, this, &MainWindow::makeWayForShow);
    connect(m_tabs.get(), &GameTabs::documentChanged, this, &MainWindow::makeWayForShow);
    connect(m_tabs.get(), &GameTabs::openRequested, this, &MainWindow::askToOpen);
    connect(m_menus.get(), &WindowMenus::openRequested, this, &MainWindow::askToOpen);
    connect(m_menus.get(), &WindowMenus::recentFileChosen, this, &MainWindow::openFile);
    connect(m_opener.get(), &FileOpener::failed, m_notices.get(), &WindowNotices::enqueue);
    connect(m_opener.get(), &FileOpener::ready, this, [this](PageTab* tab, const FileContent& file) {
        m_tabs->show(tab, [file](Page& page) { page.openFile(file); });
    });
}

void MainWindow::openFile(const QString& path) {
    m_opener->open(path, &m_tabs->current());
}

void MainWindow::openFileInItsHome(const QString& path) {
    m_opener->open(path);
}

Result<QString, Phrase> MainWindow::inviteAt(const QString& address) {
    return m_guests->inviteAt(address);
}

bool MainWindow::hasPageOfType(const QMetaObject& type) const {
    return m_tabs->ofType(type) != nullptr;
}

void MainWindow::showPageOfType(const QMetaObject& type, std::function<void(Page&)> then) {
    if (PageTab* tab = m_tabs->ofType(type))
        m_tabs->show(tab, std::move(then));
}

void MainWindow::updateTitle() {
    const Page* page = m_tabs->current().page();
    const std::optional<Page::DocumentTitle> document = page ? page->document() : std::nullopt;
    // Qt shows "[*]" as the mark of unsaved changes, and takes it as text when it is doubled.
    const QString name = document ? shortened(document->name, 60).replace("[*]", "[*][*]") + "[*]" : QString();
    setWindowModified(false);
    setWindowTitle(document ? tr("%1 – Madang").arg(name) : tr("Madang"));
    setWindowModified(document && document->modified);
}

void MainWindow::retranslate() {
    m_ui->retranslateUi(this);
    m_tabs->retranslate();
    m_menus->retranslate();
    emit m_room.displaysChanged();
    updateTitle();
}

void MainWindow::askToOpen() {
    PageTab* tab = &m_tabs->current();
    tab->load([this, tab](Page& page) {
        askFileToOpen(this, page.folder(Page::Folder::Documents), m_opener->filters(*tab),
                      [this, tab](const QString& path) {
                          if (tab->page())
                              tab->page()->setFolder(Page::Folder::Documents, QFileInfo(path).path());
                          openFile(path);
                      });
    });
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::LanguageChange && m_menus)
        retranslate();
    else if (event->type() == QEvent::WindowStateChange && m_guests)
        makeWayForShow();
    else if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_storage.household().merge(); // another copy may have added or removed someone
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (isEnter(*event) && button) {
        // Outside a dialog, Qt's buttons answer only to Space.
        if (!event->isAutoRepeat())
            button->click();
    } else if (isEnter(*event) && m_tabs->barHasFocus()) {
        m_tabs->focusBoard();
    } else if (event->key() == Qt::Key_Escape) {
        escape();
        m_tabs->focusBoard();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

/// Takes away one thing: a notice, or else what covers the board, or else the full screen.
void MainWindow::escape() {
    if (m_notices->isShowing()) {
        m_notices->dismissFirst();
    } else if (Page* page = m_tabs->current().page()) {
        const bool dismissed = page->dismissOverlay();
        if (!dismissed)
            setWindowState(windowState() & ~Qt::WindowFullScreen);
    }
}

void MainWindow::resizeEvent(QResizeEvent*) {
    m_appearance.fitTo(size());
    m_notices->place();
}

/// A show has the whole screen. The menu bar only folds away, since a hidden one would take its keys with it.
void MainWindow::makeWayForShow() {
    const Page* page = m_tabs->current().page();
    const bool isShow = isFullScreen() && page && page->isShow();
    menuBar()->setMaximumHeight(isShow ? 0 : QWIDGETSIZE_MAX);
    m_ui->tabs->tabBar()->setVisible(!isShow);
    m_ui->tabs->cornerWidget()->setVisible(!isShow);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_quitting->answer(*event);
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
