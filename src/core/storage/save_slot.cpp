#include "core/storage/save_slot.h"

#include <QDir>
#include <QLockFile>

namespace madang {
namespace {

// A copy that was killed a moment ago may still be on its way out.
constexpr int slotPatienceMs = 200;

/// Null if a living copy holds the folder.
std::unique_ptr<QLockFile> lockOf(const QString& folder, int patienceMs) {
    auto lock = std::make_unique<QLockFile>(folder + "/lock");
    lock->setStaleLockTime(0); // however old it is
    // A lock that cannot be made at all, on a read-only disk say, is no reason not to play.
    const auto take = [&](int waitMs) { return lock->tryLock(waitMs) || lock->error() != QLockFile::LockFailedError; };
    // Qt cannot judge an empty lock, or one from another machine. But the system knows whether any process holds the
    // file, and lets it be removed only if none does.
    const bool taken = take(0) || (lock->removeStaleLockFile() && take(0)) || take(patienceMs);
    return taken ? std::move(lock) : nullptr;
}

QStringList namesIn(const QString& folder, const QString& pattern = "*.json") {
    return QDir(folder).entryList({pattern}, QDir::Files);
}

QString unusedCopyFolder(const QString& mainFolder) {
    for (int number = 2;; ++number) {
        QString folder = mainFolder + "/copy-" + QString::number(number);
        if (namesIn(folder, "*.json*").isEmpty() && QDir().mkpath(folder) && lockOf(folder, 0))
            return folder;
        if (!QFileInfo::exists(folder))
            return folder; // no folder can be made, so every save will fail and say so
    }
}

} // namespace

SaveSlot::SaveSlot(const QString& dataFolder) : m_mainFolder(dataFolder + "/saves"), m_folder(m_mainFolder) {
    QDir().mkpath(m_folder);
    m_lock = lockOf(m_folder, slotPatienceMs);
    if (m_lock)
        finishExchanges();
    while (!m_lock) {
        m_folder = unusedCopyFolder(m_mainFolder);
        m_lock = lockOf(m_folder, 0);
    }
}

SaveSlot::~SaveSlot() = default;

QString SaveSlot::pathOf(const QString& pageId) const {
    return m_folder + '/' + pageId + ".json";
}

QStringList SaveSlot::endedCopies() const {
    QStringList folders;
    for (const QFileInfo& copy : QDir(m_mainFolder).entryInfoList({"copy-*"}, QDir::Dirs, QDir::Time)) {
        if (lockOf(copy.filePath(), 0))
            folders << copy.filePath();
    }
    return folders;
}

QStringList SaveSlot::leftovers() const {
    QStringList folders = endedCopies();
    folders.removeIf([](const QString& folder) { return namesIn(folder).isEmpty(); });
    return folders;
}

bool SaveSlot::exchangeWith(const QString& leftoverFolder) const {
    QDir disk;
    for (const QString& name : namesIn(leftoverFolder)) {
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

/// A crash in exchangeWith() leaves a save parked. It goes to whichever place is empty, or else to a slot of its own.
void SaveSlot::finishExchanges() const {
    QDir disk;
    for (const QString& folder : endedCopies()) {
        for (const QString& parkedName : namesIn(folder, "*.json.swap")) {
            const QString parked = folder + '/' + parkedName;
            const QString name = '/' + QFileInfo(parkedName).completeBaseName();
            if (!disk.rename(parked, m_folder + name) && !disk.rename(parked, folder + name))
                disk.rename(parked, unusedCopyFolder(m_mainFolder) + name);
        }
    }
}

QList<SaveSlot::Save> SaveSlot::savesIn(const QString& leftoverFolder) {
    QList<Save> saves;
    for (const QFileInfo& file : QDir(leftoverFolder).entryInfoList({"*.json"}, QDir::Files))
        saves.append({file.completeBaseName(), file.lastModified(), file.filePath()});
    return saves;
}

void SaveSlot::discard(const QString& leftoverFolder) {
    QDir folder(leftoverFolder);
    for (const QString& name : namesIn(leftoverFolder))
        folder.remove(name);
}

} // namespace madang
