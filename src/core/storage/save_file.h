#pragma once

#include "core/storage/files.h"

#include <QJsonObject>

#include <functional>

namespace madang {

/// Why a save was not used, and where it is now.
struct SetAside {
    enum class Reason { Damaged, Newer, Unreadable };

    Reason reason = Reason::Damaged;
    QString path;
};

QString describe(const SetAside& setAside);

/// One JSON file with a version. A file that cannot be used is never overwritten.
class SaveFile {
public:
    static constexpr int version = 1;

    explicit SaveFile(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }

    /// Hands the content to `use`, unless there is no file. `use` throws json::Damaged to refuse it.
    [[nodiscard]] std::optional<SetAside> load(const std::function<void(const QJsonObject&)>& use);

    [[nodiscard]] std::optional<FileError> store(QJsonObject content);

private:
    SetAside setAside(SetAside::Reason reason);

    QString m_path;
    std::optional<SetAside::Reason> m_stuck; ///< set while an unusable file could not be moved out of the way
};

} // namespace madang
