#include "app/window/game_tabs.h"

#include "app/storage.h"

#include <QFileInfo>
#include <QShortcut>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace madang {
namespace {

QString folderKey(const QString& pageId, Page::Folder kind) {
    return kind == Page::Folder::Documents ? pageId : pageId + ".exports";
}

} // namespace

GameTabs::GameTabs(QTabWidget& widget, PageHost& host, Storage& storage, PeopleAtHome& people)
    : m_widget(widget), m_host(host), m_settings(storage.settings()), m_people(people) {
    widget.setBackgroundRole(QPalette::Base);
    widget.setAutoFillBackground(true);
    for (const PageEntry& entry : allPages()) {
        auto* tab = new PageTab(entry, host, people, storage.savePath(entry.id));
        m_tabs.append(tab);
        const int index = widget.addTab(tab, QIcon(":/" + entry.id + "/icon.svg"), {});
        if (entry.id == m_settings->tab)
            widget.setCurrentIndex(index);
        new QShortcut(keysOfTab(index), widget.window(), this, [this, index] { m_widget.setCurrentIndex(index); });
        connect(tab, &PageTab::ready, this, [this, id = entry.id](Page* page) { adoptPage(id, page); });
        storage.follow(tab);
        connect(&storage, &Storage::aboutToExchange, tab, &PageTab::unload);
    }
    connect(&storage, &Storage::exchanged, this, &GameTabs::enterCurrent);
    connect(&people, &PeopleAtHome::switched, this, [this] {
        if (Page* page = current().page())
            showTipOnce(current().entry(), *page);
    });
    connect(&widget, &QTabWidget::tabBarClicked, this, &GameTabs::focusBoard);
    connect(&widget, &QTabWidget::currentChanged, this, &GameTabs::enterCurrent);
}

PageTab& GameTabs::current() const {
    return *m_tabs[m_widget.currentIndex()];
}

PageTab* GameTabs::ofType(const QMetaObject& type) const {
    const auto found =
        std::ranges::find_if(m_tabs, [&](const PageTab* tab) { return tab->entry().pageType->inherits(&type); });
    return found == m_tabs.end() ? nullptr : *found;
}

bool GameTabs::barHasFocus() const {
    return m_widget.tabBar()->hasFocus();
}

bool GameTabs::isWorking() const {
    return std::ranges::any_of(m_tabs, [](const PageTab* tab) { return tab->page() && tab->page()->isWorking(); });
}

void GameTabs::enterCurrent() {
    PageTab& tab = current();
    m_settings.set(&Preferences::tab, tab.entry().id);
    emit entered(tab.entry());
    emit menusChanged(); // while a large save loads, the last tab's shortcuts must not act
    tab.load([this, &tab](Page& page) {
        showTipOnce(tab.entry(), page);
        emit menusChanged();
        emit pageShown();
        // Arrow keys on the tab bar go on moving between tabs.
        if (!barHasFocus())
            focusBoard();
    });
}

void GameTabs::show(PageTab* tab, std::function<void(Page&)> then) {
    m_widget.setCurrentWidget(tab);
    tab->load(std::move(then));
}

void GameTabs::focusBoard() {
    if (Page* page = current().page())
        page->focusBoard();
}

void GameTabs::retranslate() {
    m_widget.tabBar()->setAccessibleName(tr("Games"));
    for (int index = 0; index < m_tabs.size(); ++index)
        m_widget.setTabText(index, m_tabs[index]->entry().title());
    // Qt names the two scroll buttons only once, in the language of the launch. It makes the one that goes back first.
    const QList<QToolButton*> scrollButtons = m_widget.tabBar()->findChildren<QToolButton*>();
    for (QToolButton* button : scrollButtons)
        button->setAccessibleName(button == scrollButtons.first() ? tr("Earlier tabs") : tr("Later tabs"));
}

bool GameTabs::keepWork() {
    bool isKept = true;
    for (PageTab* tab : std::as_const(m_tabs)) {
        const bool isSaved = tab->flush();
        isKept = isKept && (isSaved || !tab->page() || !tab->page()->model().hasUnsavedWork());
    }
    return isKept;
}

void GameTabs::shutDown() {
    m_widget.disconnect(this);
    for (PageTab* tab : std::as_const(m_tabs))
        tab->unload();
}

void GameTabs::adoptPage(const QString& id, Page* page) {
    for (const Page::Folder kind : {Page::Folder::Documents, Page::Folder::Exports}) {
        const QString folder = m_settings->folders.value(folderKey(id, kind));
        if (!folder.isEmpty() && QFileInfo::exists(folder))
            page->setFolder(kind, folder);
        else if (kind == Page::Folder::Documents)
            page->setFolder(kind, m_host.documentsFolder());
    }
    connect(page, &Page::folderChanged, this,
            [this, id](Page::Folder kind, const QString& path) { m_settings.setFolder(folderKey(id, kind), path); });
    connect(page, &Page::documentChanged, this, &GameTabs::documentChanged);
    connect(page, &Page::menusChanged, this, &GameTabs::menusChanged);
    connect(page, &Page::openRequested, this, &GameTabs::openRequested);
    connect(page, &Page::inviteRequested, this, &GameTabs::inviteRequested);
    connect(page, &Page::fileUsed, &m_settings, &Settings::addRecentFile);
}

void GameTabs::showTipOnce(const PageEntry& entry, Page& page) {
    const PersonId person = m_people.current().id;
    const QString visit = person == PersonId::First ? entry.id : entry.id + '.' + keyOf(person);
    if (m_settings->visitedTabs.contains(visit))
        return;
    m_settings.set(&Preferences::visitedTabs, m_settings->visitedTabs + QStringList{visit});
    page.showTip(entry.tip);
}

} // namespace madang
