// Kills a playing Madang 200 times at random moments. Counts the saves that do not come back, and finds the oldest
// change that was lost. Run it with QT_QPA_PLATFORM=offscreen.
#include "support/monkey.h"

#include <QApplication>
#include <QDateTime>
#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

using namespace madang;

namespace {

constexpr int kills = 200;

/// Loads every page, which checks its save, and then prints the time of each change.
void playUntilKilled(const QString& home, std::uint64_t seed) {
    MainWindow window({home + "/data", home + "/documents", {}, seed});
    window.show();
    for (PageTab* tab : window.findChildren<PageTab*>()) {
        tab->load([id = tab->entry().id](Page& page) {
            QObject::connect(&page.model(), &Model::changed, [id] {
                std::printf("%s %lld\n", qPrintable(id), QDateTime::currentMSecsSinceEpoch());
                std::fflush(stdout);
            });
        });
    }
    std::puts("ready");
    std::fflush(stdout);
    test::letMonkeyPlay(window, seed, INT_MAX, 10);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc == 3) {
        playUntilKilled(argv[1], QString(argv[2]).toULongLong());
        return 0;
    }
    const QTemporaryDir home;
    Chance chance(1);
    qint64 oldestLost = 0;
    int crashes = 0;
    for (int round = 0; round <= kills; ++round) { // one more, to load what the last kill left
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {home.path(), QString::number(round)});
        child.waitForReadyRead();
        crashes += child.waitForFinished(chance.between(1, 1400)) ? 1 : 0;
        const qint64 killedAt = QDateTime::currentMSecsSinceEpoch();
        child.kill();
        child.waitForFinished();
        for (const QString& line : QString(child.readAll()).split('\n')) {
            const qint64 changedAt = line.section(' ', 1).toLongLong();
            const QFileInfo save(home.filePath("data/saves/" + line.section(' ', 0, 0) + ".json"));
            // File times are coarser than the clock.
            if (changedAt > save.lastModified().toMSecsSinceEpoch() + 10)
                oldestLost = std::max(oldestLost, killedAt - changedAt);
        }
    }
    int setAside = 0;
    for (QDirIterator files(home.path(), {"*.json.*-*"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
         files.next())
        ++setAside;
    std::printf("%d kills: %d crashes, %d saves set aside, oldest lost change %lld ms (budget 1000)\n", kills, crashes,
                setAside, oldestLost);
}
