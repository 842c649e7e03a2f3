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

enum class Limited { FileSize, OpenFiles };

/// Returns the old limit.
quint64 setLimit([[maybe_unused]] Limited what, [[maybe_unused]] quint64 most) {
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
    const auto resource = what == Limited::FileSize ? RLIMIT_FSIZE : RLIMIT_NOFILE;
    rlimit limit{};
    getrlimit(resource, &limit);
    const quint64 old = std::exchange(limit.rlim_cur, most);
    setrlimit(resource, &limit);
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

FullDisk::FullDisk() : m_usualLimit(setLimit(Limited::FileSize, 4)) {}

FullDisk::~FullDisk() {
    setLimit(Limited::FileSize, m_usualLimit);
}

BusyDisk::BusyDisk() : m_usualLimit(setLimit(Limited::OpenFiles, 3)) {}

BusyDisk::~BusyDisk() {
    setLimit(Limited::OpenFiles, m_usualLimit);
}

} // namespace madang::test
