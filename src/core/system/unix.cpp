#include "core/system/system.h"

#ifdef Q_OS_UNIX

#include "core/system/qt_decoding.h"

#include <QDir>
#include <QFileInfo>
#include <QLibrary>
#include <QScopeGuard>
#include <QSysInfo>
#include <QTemporaryDir>

#include <cerrno>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace madang::os {
namespace {

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

} // namespace

void prepareStandardStreams() {}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void forgetLastError() {
    errno = 0;
}

FileError::Kind lastErrorKind() {
    using enum FileError::Kind;
    switch (errno) {
    case ENOENT:
    case ENOTDIR: return Missing;
    case EACCES:
    case EPERM:
    case EROFS: return NoPermission;
    case ENOSPC:
    case EFBIG: return DiskFull;
    default: return Other;
    }
}

/// Opening or reading a pipe in the usual way waits for its writer, and nothing can end that wait: not even Quit.
std::optional<Result<QByteArray, FileError>> readPipe(const QString& path, qint64 limit, const Cancelled& cancelled) {
    if (const QFileInfo info(path); !info.exists() || info.isFile())
        return std::nullopt;
    constexpr int glanceMs = 50;
    pollfd pipe{::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC), POLLIN, 0};
    if (pipe.fd < 0)
        return FileError::last(qt_error_string());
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
            return FileError::last(qt_error_string());
    }
    return FileError{FileError::Kind::TooLarge, limit};
}

bool keepToUser(QFileDevice& file) {
    return file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
}

bool isSamePath(const QString& one, const QString& other) {
    return one == other;
}

bool enterScratchFolder() {
    // It is removed at once, so that not even a kill leaves it behind.
    const QTemporaryDir folder;
    return folder.isValid() && QDir::setCurrent(folder.path());
}

bool canDecode(const QByteArray& encoding) {
    return qtCanDecode(encoding);
}

DecodedText decode(const QByteArray& bytes, const QByteArray& encoding) {
    return decodeByQt(bytes, encoding);
}

bool printDialogNeedsPrinter() {
    return QSysInfo::productType() == "macos";
}

void keepScreenAwake(bool /*awake*/) {}

void quietenSoundLibraries() {
    using SetHandler = int (*)(decltype(&ignoreAlsaError));
    if (const auto setHandler =
            reinterpret_cast<SetHandler>(QLibrary::resolve("asound", 2, "snd_lib_error_set_handler")))
        setHandler(ignoreAlsaError);
}

} // namespace madang::os

#endif
