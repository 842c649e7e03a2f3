#include "core/storage/autosave.h"

#include <QFileInfo>

namespace madang {
namespace {

constexpr int writeDelayMs = 250;
constexpr qint64 largeFile = mebibyte / 4;

} // namespace

Autosave::Autosave(const QString& path, Storable& subject, QObject* parent)
    : QObject(parent), m_subject(subject), m_file(path, subject.migrations()) {
    m_disk.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(writeDelayMs);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
}

Autosave::~Autosave() {
    flush();
}

void Autosave::restore() {
    const auto read = [this] {
        Storable::Restoration restoration;
        const auto problem =
            m_file.load([&](const QJsonObject& save) { restoration = m_subject.prepareRestore(save); });
        QMetaObject::invokeMethod(this, [this, restoration, problem] { finishRestore(restoration, problem); });
    };
    if (QFileInfo(m_file.path()).size() < largeFile)
        read();
    else
        m_disk.start(read);
}

void Autosave::finishRestore(const Storable::Restoration& restoration, const std::optional<SetAside>& problem) {
    m_isRestored = true;
    if (restoration)
        restoration();
    else
        scheduleWrite(); // the first game was dealt by chance too, and should come back as it is
    connect(&m_subject, &Storable::changed, this, &Autosave::scheduleWrite);
    connect(&m_subject, &Storable::enriched, this, [this] { m_isEnriched = true; });
    connect(&m_subject, &Storable::saveWanted, this, &Autosave::writeThen);
    if (problem)
        emit setAside(*problem);
    if (!restoration && m_subject.startsWithRoll())
        writeThen([this] { emit restored(); });
    else
        emit restored();
}

void Autosave::scheduleWrite() {
    // Not restarted by later changes, or steady play would put saving off for ever.
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::write() {
    m_delay.stop();
    m_isEnriched = false;
    m_disk.clear(); // a write that has not begun is out of date now
    ++m_writesBegun;
    m_disk.start([this, number = m_writesBegun, snapshot = m_subject.snapshot()] {
        const std::optional<FileError> error = m_file.store(snapshot());
        m_lastWriteFailed = error.has_value();
        QMetaObject::invokeMethod(this, [this, number, error] {
            if (error)
                emit failed(*error);
            else
                emit written();
            runSequelsUpTo(number);
        });
    });
}

void Autosave::writeThen(const std::function<void()>& then) {
    write();
    m_sequels.append({m_writesBegun, then});
}

void Autosave::runSequelsUpTo(int write) {
    while (!m_sequels.isEmpty() && m_sequels.first().write <= write)
        m_sequels.takeFirst().then();
}

bool Autosave::flush() {
    // The file may have been deleted since, with its folder.
    if (m_delay.isActive() || m_lastWriteFailed || m_isEnriched || (m_isRestored && !QFileInfo::exists(m_file.path())))
        write();
    do {
        m_disk.waitForDone();
        runSequelsUpTo(m_writesBegun);
    } while (!m_sequels.isEmpty());
    return !m_lastWriteFailed;
}

} // namespace madang
