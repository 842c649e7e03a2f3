#pragma once

#include "app/page_tab.h"
#include "core/documents/file_link.h"

namespace madang {

/// Reads a file once, off the UI thread, and finds the tab that should have it.
class FileOpener : public QObject {
    Q_OBJECT

public:
    /// The list must outlive it.
    explicit FileOpener(const QList<PageTab*>& tabs, QObject* parent = nullptr) : QObject(parent), m_tabs(tabs) {}

    /// The file goes to the preferred tab if that takes it, and otherwise to where such files belong.
    void open(const QString& path, PageTab* preferred = nullptr);

    /// For the Open dialog, with this tab's first.
    QStringList filters(const PageTab& first) const;

signals:
    void ready(madang::PageTab* tab, const madang::FileContent& file);
    void failed(const madang::Notice& notice);

private:
    QList<PageTab*> tabsThatTake(const FileContent& file) const;

    const QList<PageTab*>& m_tabs;
    Job m_reading;
};

} // namespace madang
