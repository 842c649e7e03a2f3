#pragma once

#include "app/language.h"
#include "core/storage/merged_file.h"
#include "core/table/cast.h"
#include "widgets/sound/speaker.h"
#include "widgets/style/motion.h"

#include <QMap>
#include <QTimer>

namespace madang {

enum class ThemeChoice { System, Light, Dark };

/// The settings as plain values.
struct Preferences {
    std::optional<Language> language; ///< empty until one is chosen: the system's is used
    ThemeChoice theme = ThemeChoice::System;
    Motion motion = Motion::Normal;
    bool sound = true;
    Volume volume = Volume::Soft;
    Cast::Choices faces;
    QString tab;
    QString guestsTab; ///< whose game the phones last showed
    QByteArray geometry;
    QStringList recentFiles;
    QMap<QString, QString> folders; ///< by tab, where its file dialogs last were
    QStringList visitedTabs;        ///< whose tips have been shown: TAB for the first person, and TAB.PERSON for others
    PersonId person = PersonId::First; ///< who was using Madang last

    bool operator==(const Preferences&) const = default;
};

/// What the window remembers. Not QSettings, which can leave an empty file when the disk is full.
/// Only what this copy changes is written, so it does not undo what was chosen in another.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(const QString& path, QObject* parent = nullptr);
    ~Settings() override;

    void load();
    const MergedFile& file() const { return m_file; }

    const Preferences* operator->() const { return &m_preferences; }

    template <class Value>
    void set(Value Preferences::*field, const std::type_identity_t<Value>& value) {
        if (m_preferences.*field == value)
            return;
        m_preferences.*field = value;
        noteChange();
    }

    void addRecentFile(const QString& path);
    void setFolder(const QString& tab, const QString& folder);

signals:
    void changed();

private:
    void noteChange();
    void store();

    Preferences m_preferences;
    Preferences m_stored;
    MergedFile m_file;
    QTimer m_delay;
};

} // namespace madang
