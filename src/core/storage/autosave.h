#pragma once

#include "core/storage/storable.h"

#include <QThreadPool>
#include <QTimer>

namespace madang {

/// Keeps a Storable and its file in step, writing on a thread of its own. The Storable must outlive it.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(const QString& path, Storable& subject, QObject* parent = nullptr);
    ~Autosave() override;

    /// Reads the file, emits restored(), and saves every change from then on.
    /// A small file is restored before this returns. A large one is read on another thread.
    void restore();

    /// Waits until every change is on disk, so it is only for quitting. False if that failed.
    bool flush();

signals:
    void restored();
    void setAside(const madang::SetAside& what);
    void written();
    void failed(const madang::FileError& error);

private:
    /// What is to follow a write, or any later one.
    struct Sequel {
        int write;
        std::function<void()> then;
    };

    void finishRestore(const Storable::Restoration& restoration, const std::optional<SetAside>& problem);
    void scheduleWrite();
    void write();
    void writeThen(const std::function<void()>& then);
    void runSequelsUpTo(int write);

    Storable& m_subject;
    SaveFile m_file;
    QTimer m_delay;
    bool m_isRestored = false;
    bool m_isEnriched = false;
    int m_writesBegun = 0;
    QList<Sequel> m_sequels;
    std::atomic<bool> m_lastWriteFailed = false;
    QThreadPool m_disk; ///< one thread, so that writes land in order
};

} // namespace madang
