#include "app/file_opener.h"

#include <QFileInfo>

namespace madang {

void FileOpener::open(const QString& path, PageTab* preferred) {
    qint64 limit = 0;
    for (const PageTab* tab : m_tabs)
        limit = std::max(limit, tab->entry().files ? tab->entry().files->largest : 0);
    const QFileInfo info(path);
    const auto fail = [this, name = info.fileName()](const Phrase& why) {
        emit failed({Tone::Bad, [name, why] { return tr("“%1” was not opened. %2").arg(name, why()); }});
    };
    m_reading.startOn(
        info.isFile() ? info.size() : limit, // a pipe may have any amount, at any time
        [path, limit](const Job::Context& job) { return FileContent::read(path, limit, job.cancelled); },
        [this, preferred, fail](const Result<FileContent, FileError>& file) {
            if (!file)
                return fail([error = file.error()] { return describe(error); });
            const QList<PageTab*> takers = tabsThatTake(*file);
            if (takers.isEmpty())
                return fail([] { return tr("No game here reads such a file."); });
            emit ready(takers.contains(preferred) ? preferred : takers.first(), *file);
        });
}

/// The file's home comes first.
QList<PageTab*> FileOpener::tabsThatTake(const FileContent& file) const {
    QList<PageTab*> recognising;
    QList<PageTab*> takingAny;
    for (PageTab* tab : m_tabs) {
        const std::optional<FileKind>& kind = tab->entry().files;
        if (!kind || (kind->recognises && !kind->recognises(file.path, file.bytes)))
            continue;
        QList<PageTab*>& takers = kind->recognises ? recognising : takingAny;
        takers.insert(kind->isHome ? 0 : takers.size(), tab);
    }
    return recognising.isEmpty() ? takingAny : recognising;
}

QStringList FileOpener::filters(const PageTab& first) const {
    QStringList all;
    for (const PageTab* tab : m_tabs) {
        if (tab->entry().files)
            all.insert(tab == &first ? 0 : all.size(), tab->entry().files->filter());
    }
    all.removeDuplicates();
    return all;
}

} // namespace madang
