#pragma once

#include "app/language.h"
#include "core/storage/storable.h"
#include "widgets/style/motion.h"

namespace madang {

enum class ThemeChoice { System, Light, Dark };

/// The settings as plain values.
struct Preferences {
    std::optional<Language> language; ///< empty until one is chosen: the system's is used
    ThemeChoice theme = ThemeChoice::System;
    Motion motion = Motion::Normal;
    QString tab;
    QByteArray geometry;
    QStringList recentFiles;
    QStringList visitedTabs; ///< whose tips have been shown

    bool operator==(const Preferences&) const = default;
};

/// What the window remembers. Not QSettings, which can leave an empty file when the disk is full.
class Settings : public Storable {
    Q_OBJECT

public:
    using Storable::Storable;

    const Preferences* operator->() const { return &m_preferences; }

    template <class Value>
    void set(Value Preferences::*field, const std::type_identity_t<Value>& value) {
        if (m_preferences.*field == value)
            return;
        m_preferences.*field = value;
        emit changed();
    }

    void addRecentFile(const QString& path);

    Snapshot snapshot() const override;
    Restoration prepareRestore(const QJsonObject& save) override;

private:
    Preferences m_preferences;
};

} // namespace madang
