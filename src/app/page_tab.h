#pragma once

#include "app/pages.h"
#include "app/people/people_at_home.h"
#include "core/people/personal_save.h"
#include "core/storage/autosave.h"

namespace madang {

/// The place of one page in the window. The page is built, and its save read, only when it is first wanted.
class PageTab : public QWidget {
    Q_OBJECT

public:
    PageTab(const PageEntry& entry, PageHost& host, PeopleAtHome& people, QString savePath);
    ~PageTab() override;

    const PageEntry& entry() const { return m_entry; }

    /// Null until the page has been built and restored.
    Page* page() const { return m_ready ? m_page.get() : nullptr; }

    /// Builds the page if need be. `then` may be empty.
    void load(std::function<void(Page&)> then);

    /// Saves the page and destroys it, so that the next load() reads its file again.
    void unload();

    /// False if there are changes that could not be saved.
    bool flush();

signals:
    void ready(madang::Page* page);
    void setAside(const madang::SetAside& what);
    void written();
    void failed(const madang::FileError& error);

private:
    void finishLoading();
    void park();
    void bringOut();

    const PageEntry& m_entry;
    PageHost& m_host;
    PeopleAtHome& m_people;
    QString m_savePath;
    std::unique_ptr<Page> m_page;
    std::unique_ptr<PersonalSave> m_save;
    std::unique_ptr<Autosave> m_autosave;
    QList<std::function<void(Page&)>> m_waiting;
    bool m_ready = false;
};

} // namespace madang
