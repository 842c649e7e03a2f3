#pragma once

#include "core/clock.h"
#include "core/documents/file_link.h"

#include <QDateTime>

class QFileSystemWatcher;

namespace madang {

/// Notices when a linked file is changed, moved or deleted, also if that happened before it was watched.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(qint64 largestFile, QObject* parent = nullptr);

    /// One of the signals follows, off the UI thread's time, and again after each change. A link with no path ends
    /// that.
    void watch(const FileLink& link);

signals:
    void unchanged();
    void changed(const madang::FileContent& now);

    /// It is gone, or cannot be read.
    void lost();

private:
    /// What tells cheaply that a file needs no second look.
    struct Stamp {
        qint64 size = 0;
        QDateTime modified;

        bool operator==(const Stamp&) const = default;
    };

    void look();

    qint64 m_largestFile;
    FileLink m_link;
    std::optional<Stamp> m_lastSeen;
    QFileSystemWatcher* m_watcher = nullptr;
    Alarm m_calm;
    Job m_reading;
};

} // namespace madang
