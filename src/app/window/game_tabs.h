#pragma once

#include "app/page_tab.h"

class QTabWidget;

namespace madang {

class Settings;
class Storage;

/// The window's row of tabs: one for each page, and what happens when one of them is entered.
class GameTabs : public QObject {
    Q_OBJECT

public:
    /// It builds no page until enterCurrent().
    GameTabs(QTabWidget& widget, PageHost& host, Storage& storage, PeopleAtHome& people);

    const QList<PageTab*>& all() const { return m_tabs; }
    PageTab& current() const;
    /// Null if this build has no page of that class.
    PageTab* ofType(const QMetaObject& type) const;
    bool barHasFocus() const;
    /// Whether a page is saving or printing.
    bool isWorking() const;

    void enterCurrent();
    /// Switches to the tab, and calls `then` once its page has been built and restored.
    void show(PageTab* tab, std::function<void(Page&)> then);
    void focusBoard();
    void retranslate();
    /// Saves every page. False if one has unsaved work, in sight or not, that could not be kept for the next launch.
    bool keepWork();

    /// Saves and destroys every page, and enters no tab after that.
    void shutDown();

signals:
    /// Its page may not have been built yet.
    void entered(const madang::PageEntry& entry);
    void menusChanged();
    void documentChanged();
    /// The page of the tab that was entered is ready.
    void pageShown();
    void openRequested();
    void inviteRequested();

private:
    void adoptPage(const QString& id, Page* page);
    void showTipOnce(const PageEntry& entry, Page& page);

    QTabWidget& m_widget;
    const PageHost& m_host;
    Settings& m_settings;
    const PeopleAtHome& m_people;
    QList<PageTab*> m_tabs;
};

} // namespace madang
