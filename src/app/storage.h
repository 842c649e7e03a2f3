#pragma once

#include "app/settings.h"
#include "core/storage/autosave.h"
#include "core/storage/records.h"
#include "core/storage/save_slot.h"
#include "widgets/page/notice_bar.h"

namespace madang {

/// The data folder: the settings, this copy's slot for saves, and what the user should be told about them.
class Storage : public QObject {
    Q_OBJECT

public:
    /// Reads the settings before it returns.
    explicit Storage(const QString& dataFolder, QObject* parent = nullptr);

    Settings& settings() { return m_settings; }
    Records& records() { return m_records; }
    QString savePath(const QString& pageId) const { return m_slot.pathOf(pageId); }

    /// Emits what was found at launch. Call it once noticed() is connected.
    void announce();

public slots:
    void reportSetAside(const madang::SetAside& what);
    void reportFailure(const madang::FileError& error);

signals:
    void noticed(const madang::Notice& notice);

    /// The pages' files are about to be swapped for another copy's, and then have been.
    void aboutToExchange();
    void exchanged();

private:
    void offer(const QString& leftover);

    SaveSlot m_slot;
    Records m_records;
    Settings m_settings;
    Autosave m_settingsAutosave;
    std::optional<SetAside> m_settingsSetAside;
    bool m_failureReported = false;
};

} // namespace madang
