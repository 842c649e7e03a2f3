#include "support/monkey.h"
#include "support/window_driver.h"
#include <QApplication>
#include <QFile>
#include <cstdio>

// Resident memory after the monkey has played, beside that of a window that has only been opened. It needs Linux.

using namespace madang;

namespace {

int residentMegabytes() {
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        qFatal("There is no /proc here.");
    return QString(status.readAll()).section("VmRSS:", 1).simplified().section(' ', 0, 0).toInt() / 1024;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const test::WindowDriver app({}, Motion::Normal);
    const int fresh = residentMegabytes();
    for (int round = 1; round <= 5; ++round) {
        test::letMonkeyPlay(app.window(), round, 10'000);
        std::printf("%d0,000 events: %d MB, %.1f times a fresh window (budget 200 MB)\n", round, residentMegabytes(),
                    1.0 * residentMegabytes() / fresh);
        std::fflush(stdout);
    }
}
