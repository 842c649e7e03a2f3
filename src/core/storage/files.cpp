#include "core/storage/files.h"
#include "core/system/system.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

#include <cstdio>

namespace madang {
namespace {

struct FileErrorWords {
    Q_DECLARE_TR_FUNCTIONS(FileError)
};

/// `read` fills a block and says how much of it, with 0 at the end and less on failure.
Result<QByteArray, FileError> readBlocks(qint64 limit, const std::function<qint64(char*, qint64)>& read) {
    QByteArray content;
    QByteArray block(mebibyte / 16, Qt::Uninitialized);
    while (const qint64 count = read(block.data(), block.size())) {
        if (count < 0)
            return FileError::last(qt_error_string());
        content.append(block.constData(), count);
        if (content.size() > limit)
            return FileError{FileError::Kind::TooLarge, limit};
    }
    return content;
}

} // namespace

QString describe(const FileError& error) {
    using enum FileError::Kind;
    switch (error.kind) {
    case Missing: return FileErrorWords::tr("The file or its folder does not exist.");
    case Folder: return FileErrorWords::tr("It is a folder, not a file.");
    case NoPermission:
        return FileErrorWords::tr("The file or its folder is read-only, or you have no permission to use it.");
    case DiskFull: return FileErrorWords::tr("There is no room left on the disk.");
    case InUse: return FileErrorWords::tr("Another program has it open. Close it there, and try again.");
    case TooLarge: return FileErrorWords::tr("It is larger than the limit of %1 MiB.").arg(error.limit / mebibyte);
    case Other: break;
    }
    return FileErrorWords::tr("The system reports: %1").arg(error.systemText);
}

FileError FileError::last(const QString& systemText) {
    const Kind cause = os::lastErrorKind();
    return {cause, 0, cause == Kind::Other ? systemText : QString()};
}

/// Not through QFile, which on Windows takes the end of a pipe for an error.
Result<QByteArray, FileError> readStandardInput(qint64 limit) {
    return readBlocks(limit, [](char* block, qint64 size) {
        const auto count = static_cast<qint64>(std::fread(block, 1, size, stdin));
        return std::ferror(stdin) != 0 ? -1 : count;
    });
}

Result<QByteArray, FileError> readFile(const QString& path, qint64 limit, const Cancelled& cancelled) {
    const QFileInfo info(path);
    if (info.isDir())
        return FileError{FileError::Kind::Folder};
    if (const auto piped = os::readPipe(path, limit, cancelled))
        return *piped;
    QFile file(path);
    os::forgetLastError();
    if (!file.open(QIODevice::ReadOnly))
        return FileError::last(file.errorString());
    if (file.size() > limit)
        return FileError{FileError::Kind::TooLarge, limit};
    return readBlocks(limit, [&](char* block, qint64 size) { return file.read(block, size); });
}

QString unusedPath(const QString& stem, const QString& suffix) {
    QString path = stem + '.' + suffix;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + ' ' + QString::number(number) + '.' + suffix;
    return path;
}

std::optional<FileError> writeFile(const QString& path, const QByteArray& content, Readers readers) {
    const QFileInfo old(path);
    if (old.isDir())
        return FileError{FileError::Kind::Folder};
    if (old.exists() && !old.isWritable())
        return FileError{FileError::Kind::NoPermission};

    QSaveFile file(path);
    os::forgetLastError();
    const bool isOpen = file.open(QIODevice::WriteOnly) && (readers == Readers::AsUsual || os::keepToUser(file));
    // Qt 6.4's commit() reports success and leaves an empty file when its own last flush fails, so flush first.
    if (isOpen && file.write(content) == content.size() && file.flush() && file.commit())
        return std::nullopt;
    FileError error = FileError::last(file.errorString());
    file.cancelWriting();
    return error;
}

} // namespace madang
