#include "app/page_tab.h"

#include <QVBoxLayout>

namespace madang {

PageTab::PageTab(const PageEntry& entry, PageHost& host, PeopleAtHome& people, QString savePath)
    : m_entry(entry), m_host(host), m_people(people), m_savePath(std::move(savePath)) {
    setObjectName(entry.id);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&people, &PeopleAtHome::aboutToSwitch, this, &PageTab::park);
    connect(&people, &PeopleAtHome::switched, this, &PageTab::bringOut);
    connect(&people, &PeopleAtHome::changed, this, [this] {
        if (m_ready)
            m_save->forget(m_people.removed());
    });
}

PageTab::~PageTab() {
    unload();
}

void PageTab::load(std::function<void(Page&)> then) {
    if (then)
        m_waiting.append(std::move(then));
    if (m_ready) {
        while (!m_waiting.isEmpty())
            m_waiting.takeFirst()(*m_page);
    } else if (!m_page) {
        m_page.reset(m_entry.create(m_host));
        connect(&m_page->model(), &Model::finished, this,
                [this](const GameResult& result) { m_people.credit(m_entry.id, result); });
        m_save = std::make_unique<PersonalSave>(m_page->model(), m_people.current().id);
        m_autosave = std::make_unique<Autosave>(m_savePath, *m_save);
        connect(m_autosave.get(), &Autosave::setAside, this, &PageTab::setAside);
        connect(m_autosave.get(), &Autosave::failed, this, &PageTab::failed);
        connect(m_autosave.get(), &Autosave::written, this, &PageTab::written);
        connect(m_autosave.get(), &Autosave::restored, this, &PageTab::finishLoading);
        m_autosave->restore();
    }
}

void PageTab::finishLoading() {
    m_ready = true;
    if (m_save->person() != m_people.current().id) { // someone else has sat down while a large save was read
        park();
        bringOut();
    }
    m_save->forget(m_people.removed());
    layout()->addWidget(m_page.get());
    m_page->show();
    emit ready(m_page.get());
    load({});
}

void PageTab::park() {
    if (!m_ready)
        return;
    m_autosave->flush(); // a result is announced once it is saved, and belongs to whoever is leaving
    m_save->park();
}

void PageTab::bringOut() {
    if (m_ready)
        m_save->bringOut(m_people.current().id);
}

void PageTab::unload() {
    m_ready = false;
    m_autosave.reset();
    m_save.reset();
    // Hidden first, so that no focus or hide event reaches a page that is half destroyed.
    if (m_page)
        m_page->hide();
    m_page.reset();
}

bool PageTab::flush() {
    return !m_autosave || m_autosave->flush();
}

} // namespace madang
