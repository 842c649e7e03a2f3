#pragma once

#include "core/storage/save_file.h"

#include <QObject>
#include <QThreadPool>

namespace madang {

/// A JSON file that every running copy of Madang writes to. What is written is not this copy's content but its
/// changes, applied under a lock to whatever is in the file by then. That happens on a thread of its own.
class MergedFile : public QObject {
    Q_OBJECT

public:
    /// It may be called more than once and on any thread, so it must use only what it captured by value.
    using Change = std::function<void(QJsonObject&)>;

    /// Throws json::Damaged for content that cannot be used.
    using Check = std::function<void(const QJsonObject&)>;

    MergedFile(const QString& path, Check check, QObject* parent = nullptr);
    ~MergedFile() override;

    /// With every change in it, whether or not that is on disk yet.
    const QJsonObject& content() const { return m_content; }

    /// Reads the file before it returns, as a launch must.
    void load();

    void change(const Change& change);

    /// Writes the changes, and takes in those of other copies. It returns at once.
    void merge();

    /// Waits until every change is on disk, so it is only for quitting. False if that failed.
    bool flush();

signals:
    void changed();
    void setAside(const madang::SetAside& what);
    void written();
    void failed(const madang::FileError& error);

private:
    struct Outcome {
        QJsonObject content;
        std::optional<SetAside> setAside;
        std::optional<FileError> error;
    };

    Outcome read();
    Outcome readAndWrite(const QList<Change>& changes);
    void finishMerge(const Outcome& outcome, qsizetype merged);

    SaveFile m_file;
    Check m_check;
    QJsonObject m_content;
    QList<Change> m_unsaved; ///< after a failure, they are tried again with the next change
    bool m_merging = false;
    QThreadPool m_disk;
};

} // namespace madang
