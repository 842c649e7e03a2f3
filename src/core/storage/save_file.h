#pragma once

#include "core/storage/files.h"

#include <QJsonObject>

#include <QList>

#include <functional>

namespace madang {

/// Why a save was not used, and where it is now.
struct SetAside {
    enum class Reason {
        Damaged,
        Newer,
        Unreadable,
        Busy ///< it could not be read just now. It may be good, so it stays where it is
    };

    Reason reason = Reason::Damaged;
    QString path;
};

QString describe(const SetAside& setAside);

/// The steps from each version of a save to the next, starting at version 1. A step throws json::Damaged to refuse.
using Migrations = QList<std::function<void(QJsonObject&)>>;

/// One JSON file with a version of its own. A file that cannot be used is never overwritten.
class SaveFile {
public:
    explicit SaveFile(QString path, Migrations migrations = {})
        : m_path(std::move(path)), m_migrations(std::move(migrations)) {}

    const QString& path() const { return m_path; }

    /// Hands the content to `use` in the present version, unless there is no file. `use` throws json::Damaged to refuse
    /// it.
    [[nodiscard]] std::optional<SetAside> load(const std::function<void(const QJsonObject&)>& use);

    /// The same, but the file stays where it is whatever is wrong with it.
    [[nodiscard]] std::optional<SetAside::Reason> peek(const std::function<void(const QJsonObject&)>& use) const;

    /// It fails for as long as the last load() found the file busy.
    [[nodiscard]] std::optional<FileError> store(QJsonObject content);

private:
    int version() const { return static_cast<int>(m_migrations.size()) + 1; }
    SetAside setAside(SetAside::Reason reason);

    QString m_path;
    Migrations m_migrations;
    std::optional<SetAside::Reason> m_stuck; ///< set while an unusable file could not be moved out of the way
    bool m_isUnread = false;
};

} // namespace madang
