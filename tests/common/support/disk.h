#pragma once

#include <QString>

namespace madang::test {

/// Both end the test run if they fail. `put` makes missing folders.
QByteArray contentOf(const QString& path);
void put(const QString& path, const QByteArray& content);

/// False where there are no named pipes.
bool makePipe(const QString& path);

/// While one exists, no file can grow past a few bytes. Unlike a read-only folder, this also stops root.
class FullDisk {
public:
    static bool isPossible();

    FullDisk();
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_usualLimit = 0;
};

/// While one exists, no file can be opened, as if another program held them all. It works where FullDisk does.
class BusyDisk {
public:
    BusyDisk();
    ~BusyDisk();
    Q_DISABLE_COPY_MOVE(BusyDisk)

private:
    quint64 m_usualLimit = 0;
};

} // namespace madang::test
