#include "core/storage/save_file.h"

#include "core/json.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QThread>

namespace madang {
namespace {

constexpr qint64 largestSave = 512 * mebibyte;
constexpr EnumNames<SetAside::Reason, 3> reasonNames{"damaged", "newer", "unreadable"};

/// A virus scanner or a backup holds a file only for a moment.
constexpr int triesToRead = 5;
constexpr int msBetweenTries = 100;

bool mayPass(const FileError& error) {
    return error.kind != FileError::Kind::Folder && error.kind != FileError::Kind::TooLarge;
}

Result<QByteArray, FileError> readPatiently(const QString& path) {
    for (int tries = 1;; ++tries) {
        Result<QByteArray, FileError> bytes = readFile(path, largestSave);
        if (bytes || !mayPass(bytes.error()) || tries == triesToRead)
            return bytes;
        QThread::msleep(msBetweenTries);
    }
}

struct SaveFileWords {
    Q_DECLARE_TR_FUNCTIONS(SaveFile)
};

} // namespace

QString describe(const SetAside& setAside) {
    const QString path = QDir::toNativeSeparators(setAside.path);
    switch (setAside.reason) {
    case SetAside::Reason::Damaged:
        return SaveFileWords::tr("A save was damaged, so it was not used. It is kept as %1").arg(path);
    case SetAside::Reason::Newer:
        return SaveFileWords::tr("A save comes from a newer Madang, so it was not used. It is kept as %1").arg(path);
    case SetAside::Reason::Busy:
        return SaveFileWords::tr(
                   "A save cannot be read just now, so it is left as it is. Start Madang again to use it: %1")
            .arg(path);
    case SetAside::Reason::Unreadable: break;
    }
    return SaveFileWords::tr("A save could not be read, so it was not used. It is kept as %1").arg(path);
}

std::optional<SetAside> SaveFile::load(const std::function<void(const QJsonObject&)>& use) {
    const std::optional<SetAside::Reason> problem = peek(use);
    m_isUnread = problem == SetAside::Reason::Busy;
    if (!problem)
        return std::nullopt;
    return m_isUnread ? SetAside{*problem, m_path} : setAside(*problem);
}

std::optional<SetAside::Reason> SaveFile::peek(const std::function<void(const QJsonObject&)>& use) const {
    if (!QFileInfo::exists(m_path))
        return std::nullopt;
    const auto bytes = readPatiently(m_path);
    if (!bytes)
        return mayPass(bytes.error()) ? SetAside::Reason::Busy : SetAside::Reason::Unreadable;
    try {
        QJsonObject content = QJsonDocument::fromJson(*bytes).object();
        const int stored = json::integer(content["version"], 1, INT_MAX);
        if (stored > version())
            return SetAside::Reason::Newer;
        for (const auto& migrate : m_migrations.mid(stored - 1))
            migrate(content);
        use(content);
        return std::nullopt;
    } catch (const json::Damaged&) {
        return SetAside::Reason::Damaged;
    }
}

std::optional<FileError> SaveFile::store(QJsonObject content) {
    if (m_stuck && QFileInfo::exists(m_path))
        setAside(*m_stuck);
    if ((m_stuck || m_isUnread) && QFileInfo::exists(m_path))
        return FileError{FileError::Kind::NoPermission};
    m_stuck.reset();
    m_isUnread = false;

    const QDir folder = QFileInfo(m_path).dir();
    if (!folder.mkpath("."))
        return FileError{FileError::Kind::NoPermission};
    content["version"] = version();
    return writeFile(m_path, QJsonDocument(content).toJson(QJsonDocument::Compact));
}

SetAside SaveFile::setAside(SetAside::Reason reason) {
    QString kept;
    for (int number = 1; kept.isEmpty() || QFileInfo::exists(kept); ++number)
        kept = m_path + '.' + reasonNames[reason] + '-' + QString::number(number);
    if (QDir().rename(m_path, kept))
        return {reason, kept};
    m_stuck = reason;
    return {reason, m_path};
}

} // namespace madang
