#include "core/storage/merged_file.h"

#include <QCoreApplication>
#include <QLockFile>

namespace madang {
namespace {

// A merge takes milliseconds. A lock that is held for this long was left behind, or its owner hangs.
constexpr int mergePatienceMs = 2000;

} // namespace

MergedFile::MergedFile(const QString& path, Check check, QObject* parent)
    : QObject(parent), m_file(path), m_check(std::move(check)) {}

MergedFile::~MergedFile() {
    blockSignals(true); // whoever listens may be half destroyed
    flush();
}

void MergedFile::load() {
    finishMerge(read(), 0);
}

void MergedFile::change(const Change& change) {
    m_unsaved.append(change);
    change(m_content);
    merge();
    emit changed();
}

void MergedFile::merge() {
    if (m_merging)
        return;
    m_merging = true;
    m_disk.start([this, changes = m_unsaved] {
        const Outcome outcome = changes.isEmpty() ? read() : readAndWrite(changes);
        QMetaObject::invokeMethod(this, [this, outcome, merged = changes.size()] { finishMerge(outcome, merged); });
    });
}

bool MergedFile::flush() {
    if (!m_unsaved.isEmpty())
        merge();
    while (m_merging) {
        m_disk.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
    return m_unsaved.isEmpty();
}

MergedFile::Outcome MergedFile::read() {
    Outcome outcome;
    outcome.setAside = m_file.load([&](const QJsonObject& save) {
        m_check(save);
        outcome.content = save;
    });
    return outcome;
}

MergedFile::Outcome MergedFile::readAndWrite(const QList<Change>& changes) {
    QLockFile lock(m_file.path() + ".lock");
    lock.setStaleLockTime(mergePatienceMs / 2);
    lock.tryLock(mergePatienceMs); // without the lock the write is still whole, and that beats losing it
    Outcome outcome = read();
    for (const Change& change : changes)
        change(outcome.content);
    outcome.error = m_file.store(outcome.content);
    return outcome;
}

void MergedFile::finishMerge(const Outcome& outcome, qsizetype merged) {
    m_merging = false;
    // A file that is busy says nothing, so what is known stands, and the changes wait for the next merge.
    const bool wasBusy = outcome.setAside && outcome.setAside->reason == SetAside::Reason::Busy;
    QJsonObject content = wasBusy ? m_content : outcome.content;
    for (const Change& later : wasBusy ? QList<Change>() : m_unsaved.mid(merged))
        later(content);
    const bool moreCame = m_unsaved.size() > merged;
    const bool differs = content != m_content;
    m_content = content;
    if (!outcome.error)
        m_unsaved.remove(0, merged);
    if (moreCame)
        merge();

    if (outcome.setAside && !(wasBusy && merged > 0))
        emit setAside(*outcome.setAside);
    if (outcome.error)
        emit failed(*outcome.error);
    else if (merged > 0)
        emit written();
    if (differs)
        emit changed();
}

} // namespace madang
