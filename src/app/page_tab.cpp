#include "app/page_tab.h"

#include <QVBoxLayout>

namespace madang {

PageTab::PageTab(const PageEntry& entry, PageHost& host, QString savePath)
    : m_entry(entry), m_host(host), m_savePath(std::move(savePath)) {
    setObjectName(entry.id);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    (new QVBoxLayout(this))->setContentsMargins({});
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
                [this](const GameResult& result) { m_host.records().addResult(m_entry.id, result); });
        m_autosave = std::make_unique<Autosave>(m_savePath, m_page->model());
        connect(m_autosave.get(), &Autosave::setAside, this, &PageTab::setAside);
        connect(m_autosave.get(), &Autosave::failed, this, &PageTab::failed);
        connect(m_autosave.get(), &Autosave::written, this, &PageTab::written);
        connect(m_autosave.get(), &Autosave::restored, this, &PageTab::finishLoading);
        m_autosave->restore();
    }
}

void PageTab::finishLoading() {
    m_ready = true;
    layout()->addWidget(m_page.get());
    m_page->show();
    emit ready(m_page.get());
    load({});
}

void PageTab::unload() {
    m_ready = false;
    m_autosave.reset();
    // Hidden first, so that no focus or hide event reaches a page that is half destroyed.
    if (m_page)
        m_page->hide();
    m_page.reset();
}

bool PageTab::flush() {
    return !m_autosave || m_autosave->flush();
}

} // namespace madang
