#include "core/documents/file_watch.h"

#include <QFileInfo>
#include <QFileSystemWatcher>

namespace madang {
namespace {

/// Other programs save in several steps, and the file may be missing or half written in between.
constexpr std::chrono::milliseconds calmTime{200};

} // namespace

FileWatch::FileWatch(qint64 largestFile, QObject* parent) : QObject(parent), m_largestFile(largestFile) {
    connect(&m_calm, &Alarm::rang, this, &FileWatch::look);
}

void FileWatch::watch(const FileLink& link) {
    if (link.path == m_link.path && link.digest == m_link.digest)
        return;
    m_link = link;
    m_lastSeen.reset();
    m_reading.cancel();
    m_calm.set(calmTime);
}

void FileWatch::look() {
    delete m_watcher;
    m_watcher = nullptr;
    if (m_link.path.isEmpty())
        return;
    // Made anew each time, because a file that is replaced drops out. The folder tells when a missing one comes back.
    const QFileInfo file(m_link.path);
    m_watcher = new QFileSystemWatcher({file.filePath(), file.path()}, this);
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_calm.set(calmTime); });
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { m_calm.set(calmTime); });

    const Stamp now{file.size(), file.lastModified()};
    if (m_lastSeen == now)
        return;
    m_lastSeen = now;
    if (!file.isFile())
        return emit lost();
    m_reading.start(
        [link = m_link, limit = m_largestFile](const Job::Context& job) {
            const auto content = FileContent::read(link.path, limit, job.cancelled);
            return std::pair(content, content && FileLink::digestOf(content->bytes) == link.digest);
        },
        [this](const auto& found) {
            if (!found.first)
                emit lost();
            else if (found.second)
                emit unchanged();
            else
                emit changed(*found.first);
        });
}

} // namespace madang
