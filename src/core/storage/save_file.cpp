#include "core/storage/save_file.h"

#include "core/json.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>

namespace madang {
namespace {

constexpr qint64 largestSave = 512 * mebibyte;
constexpr EnumNames<SetAside::Reason, 3> reasonNames{"damaged", "newer", "unreadable"};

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
    case SetAside::Reason::Unreadable: break;
    }
    return SaveFileWords::tr("A save could not be read, so it was not used. It is kept as %1").arg(path);
}

std::optional<SetAside> SaveFile::load(const std::function<void(const QJsonObject&)>& use) {
    if (!QFileInfo::exists(m_path))
        return std::nullopt;
    const auto bytes = readFile(m_path, largestSave);
    if (!bytes)
        return setAside(SetAside::Reason::Unreadable);
    try {
        QJsonObject content = QJsonDocument::fromJson(*bytes).object();
        const int stored = json::integer(content["version"], 1, INT_MAX);
        if (stored > version())
            return setAside(SetAside::Reason::Newer);
        for (const auto& migrate : m_migrations.mid(stored - 1))
            migrate(content);
        use(content);
        return std::nullopt;
    } catch (const json::Damaged&) {
        return setAside(SetAside::Reason::Damaged);
    }
}

std::optional<FileError> SaveFile::store(QJsonObject content) {
    if (m_stuck && QFileInfo::exists(m_path) && setAside(*m_stuck).path == m_path)
        return FileError{FileError::Kind::NoPermission};
    m_stuck.reset();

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
