#pragma once

#include "app/settings.h"
#include "core/people/household.h"
#include "core/people/records.h"
#include "core/storage/save_slot.h"
#include "widgets/page/messages/notice_bar.h"

#include <QSet>

namespace madang {

/// The data folder: the settings, this copy's slot for saves, and what the user should be told about them.
class Storage : public QObject {
    Q_OBJECT

public:
    /// Reads the settings before it returns. Questions open over the window.
    Storage(const QString& dataFolder, QWidget* window);

    Settings& settings() { return m_settings; }
    Records& records() { return m_records; }
    Household& household() { return m_household; }
    QString savePath(const QString& pageId) const { return m_slot.pathOf(pageId); }

    bool isFirstCopy() const { return m_slot.isMain(); }

    /// Emits what was found at launch. Call it once noticed() is connected. `keepWork` saves every page before
    /// the saves are switched, and is false if unsaved work could not be kept.
    void announce(const std::function<bool()>& keepWork);

    /// Reports what happens to the file of a MergedFile or a PageTab.
    template <class Writer>
    void follow(const Writer* writer) {
        connect(writer, &Writer::setAside, this, &Storage::reportSetAside);
        connect(writer, &Writer::failed, this,
                [this, writer](const FileError& error) { reportFailure(writer, error); });
        connect(writer, &Writer::written, this, [this, writer] { noteWritten(writer); });
    }

signals:
    void noticed(const madang::Notice& notice);

    /// The pages' files are about to be swapped for another copy's, and then have been.
    void aboutToExchange();
    void exchanged();

private:
    void offer(const QString& leftover);
    void askToDelete(const QString& leftover);
    void reportSetAside(const SetAside& what);
    void reportFailure(const QObject* writer, const FileError& error);
    void noteWritten(const QObject* writer);

    QWidget* m_window;
    std::function<bool()> m_keepWork;
    SaveSlot m_slot;
    QSet<const QObject*> m_failing;
    bool m_failureIsKnown = false; ///< one has been reported, and nothing has been written since
    QList<SetAside> m_setAsideAtLaunch;
    Records m_records;
    Household m_household;
    Settings m_settings;
};

} // namespace madang
