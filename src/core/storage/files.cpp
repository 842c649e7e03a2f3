#include "core/storage/files.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#include <cerrno>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#endif

namespace madang {
namespace {

struct FileErrorWords {
    Q_DECLARE_TR_FUNCTIONS(FileError)
};

// Qt reports the cause in the system's language, and errno lets it be worded in the app's.
FileError lastError(const QString& systemText) {
    using enum FileError::Kind;
    switch (errno) {
    case ENOENT:
    case ENOTDIR: return {Missing};
    case EACCES:
    case EPERM:
    case EROFS: return {NoPermission};
    case ENOSPC:
    case EFBIG: return {DiskFull};
    default: return {Other, 0, systemText};
    }
}

#ifdef Q_OS_UNIX
/// Opening or reading a pipe in the usual way waits for its writer, and nothing can end that wait: not even Quit.
Result<QByteArray, FileError> readPipe(const QString& path, qint64 limit, const Cancelled& cancelled) {
    constexpr int glanceMs = 50;
    pollfd pipe{::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC), POLLIN, 0};
    if (pipe.fd < 0)
        return lastError(qt_error_string());
    const QScopeGuard closing([&] { ::close(pipe.fd); });
    QByteArray content;
    QByteArray block(mebibyte / 16, Qt::Uninitialized);
    while (content.size() <= limit && !cancelled()) {
        if (::poll(&pipe, 1, glanceMs) <= 0)
            continue;
        const ssize_t count = ::read(pipe.fd, block.data(), block.size());
        if (count == 0)
            return content;
        if (count > 0)
            content.append(block.constData(), count);
        else if (errno != EAGAIN && errno != EINTR)
            return lastError(qt_error_string());
    }
    return FileError{FileError::Kind::TooLarge, limit};
}
#endif

} // namespace

QString describe(const FileError& error) {
    using enum FileError::Kind;
    switch (error.kind) {
    case Missing: return FileErrorWords::tr("The file or its folder does not exist.");
    case Folder: return FileErrorWords::tr("It is a folder, not a file.");
    case NoPermission:
        return FileErrorWords::tr("The file or its folder is read-only, or you have no permission to use it.");
    case DiskFull: return FileErrorWords::tr("There is no room left on the disk.");
    case TooLarge: return FileErrorWords::tr("It is larger than the limit of %1 MiB.").arg(error.limit / mebibyte);
    case Other: break;
    }
    return FileErrorWords::tr("The system reports: %1").arg(error.systemText);
}

Result<QByteArray, FileError> readAll(QIODevice& device, qint64 limit) {
    QByteArray content;
    QByteArray block(mebibyte / 16, Qt::Uninitialized);
    while (const qint64 count = device.read(block.data(), block.size())) {
        if (count < 0)
            return lastError(device.errorString());
        content.append(block.constData(), count);
        if (content.size() > limit)
            return FileError{FileError::Kind::TooLarge, limit};
    }
    return content;
}

Result<QByteArray, FileError> readFile(const QString& path, qint64 limit, [[maybe_unused]] const Cancelled& cancelled) {
    const QFileInfo info(path);
    if (info.isDir())
        return FileError{FileError::Kind::Folder};
#ifdef Q_OS_UNIX
    if (info.exists() && !info.isFile())
        return readPipe(path, limit, cancelled);
#endif
    QFile file(path);
    errno = 0;
    if (!file.open(QIODevice::ReadOnly))
        return lastError(file.errorString());
    if (file.size() > limit)
        return FileError{FileError::Kind::TooLarge, limit};
    return readAll(file, limit);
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
    errno = 0;
    const bool isOpen = file.open(QIODevice::WriteOnly) &&
                        (readers == Readers::AsUsual || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner));
    // Qt 6.4's commit() reports success and leaves an empty file when its own last flush fails, so flush first.
    if (isOpen && file.write(content) == content.size() && file.flush() && file.commit())
        return std::nullopt;
    FileError error = lastError(file.errorString());
    file.cancelWriting();
    return error;
}

} // namespace madang
