#include "core/storage/save_slot.h"

#include <QDir>
#include <QLockFile>

namespace madang {
namespace {

// A copy that was killed a moment ago may still be on its way out.
constexpr int lockPatienceMs = 200;

std::unique_ptr<QLockFile> lockOf(const QString& folder) {
    auto lock = std::make_unique<QLockFile>(folder + "/lock");
    lock->setStaleLockTime(0); // stale only when its process is gone, however old it is
    return lock;
}

QStringList savesIn(const QString& folder) {
    return QDir(folder).entryList({"*.json"}, QDir::Files);
}

} // namespace

SaveSlot::SaveSlot(const QString& dataFolder) : m_mainFolder(dataFolder + "/saves") {
    if (claim(m_mainFolder))
        return;
    for (int number = 2;; ++number) {
        const QString folder = m_mainFolder + "/copy-" + QString::number(number);
        if (savesIn(folder).isEmpty() && claim(folder))
            return;
    }
}

SaveSlot::~SaveSlot() = default;

bool SaveSlot::claim(const QString& folder) {
    QDir().mkpath(folder);
    m_folder = folder;
    m_lock = lockOf(folder);
    // A lock that cannot be made at all, on a read-only disk say, is no reason not to play.
    return m_lock->tryLock(lockPatienceMs) || m_lock->error() != QLockFile::LockFailedError;
}

QString SaveSlot::pathOf(const QString& pageId) const {
    return m_folder + '/' + pageId + ".json";
}

std::optional<QString> SaveSlot::leftover() const {
    for (const QFileInfo& copy : QDir(m_mainFolder).entryInfoList({"copy-*"}, QDir::Dirs, QDir::Time)) {
        if (!savesIn(copy.filePath()).isEmpty() && lockOf(copy.filePath())->tryLock())
            return copy.filePath();
    }
    return std::nullopt;
}

bool SaveSlot::exchangeWith(const QString& leftoverFolder) const {
    QDir disk;
    for (const QString& name : savesIn(leftoverFolder)) {
        const QString theirs = leftoverFolder + '/' + name;
        const QString ours = m_folder + '/' + name;
        const QString parked = theirs + ".swap";
        const bool hadOwn = QFileInfo::exists(ours);
        if (hadOwn && !disk.rename(ours, parked))
            return false;
        const bool taken = disk.rename(theirs, ours);
        if ((hadOwn && !disk.rename(parked, taken ? theirs : ours)) || !taken)
            return false;
    }
    return true;
}

void SaveSlot::discard(const QString& leftoverFolder) {
    QDir folder(leftoverFolder);
    for (const QString& name : savesIn(leftoverFolder))
        folder.remove(name);
}

} // namespace madang
