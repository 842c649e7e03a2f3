#pragma once

#include "core/model.h"
#include "core/storage/save_file.h"

#include <QThreadPool>
#include <QTimer>

namespace madang {

/// Keeps a Storable and its file in step. The Storable must outlive it.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(const QString& path, Storable& subject, QObject* parent = nullptr);
    ~Autosave() override;

    /// Reads the file, emits restored(), and saves every change from then on.
    /// A small file is restored before this returns. A large one is read on another thread.
    void restore();

    /// Returns once every change is on disk, or false if that failed.
    bool flush();

signals:
    void restored();
    void setAside(const madang::SetAside& what);
    void failed(const madang::FileError& error);

private:
    void finishRestore(const Storable::Restoration& restoration, const std::optional<SetAside>& problem);
    void scheduleWrite();
    void write();

    Storable& m_subject;
    SaveFile m_file;
    QTimer m_delay;
    std::atomic<bool> m_lastWriteFailed = false;
    QThreadPool m_disk; ///< one thread, so that writes land in order
};

} // namespace madang
