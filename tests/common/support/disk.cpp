#include "support/disk.h"

#include "core/storage/files.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#endif

namespace madang::test {
namespace {

/// Returns the old limit.
quint64 limitFileSize([[maybe_unused]] quint64 bytes) {
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const quint64 old = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return old;
#else
    return 0;
#endif
}

} // namespace

QByteArray contentOf(const QString& path) {
    const auto content = readFile(path, 64 * mebibyte);
    if (!content)
        qFatal("Cannot read %s", qPrintable(path));
    return *content;
}

void put(const QString& path, const QByteArray& content) {
    if (!QFileInfo(path).dir().mkpath(".") || writeFile(path, content))
        qFatal("Cannot write %s", qPrintable(path));
}

bool makePipe([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    return mkfifo(QFile::encodeName(path).constData(), 0600) == 0;
#else
    return false;
#endif
}

bool FullDisk::isPossible() {
#ifdef Q_OS_UNIX
    return true;
#else
    return false;
#endif
}

FullDisk::FullDisk() : m_usualLimit(limitFileSize(4)) {}

FullDisk::~FullDisk() {
    limitFileSize(m_usualLimit);
}

} // namespace madang::test
