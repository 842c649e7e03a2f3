// Times the solver beside a plain search, on a usual hard map and on one with ten times the positions.
// Each search runs in a process of its own, whose peak memory is read from /proc where there is one.
#include "games/tilt/model/daily.h"
#include "games/tilt/model/search/solver.h"
#include "tilt/plain_search.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>

#include <cstdio>

using namespace madang;
using namespace madang::test;

namespace {

struct Figures {
    double seconds;
    double positions;
    double mebibytes;
};

double peakMebibytes() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QRegularExpression("VmHWM:\\s*(\\d+)").match(status.readAll()).captured(1).toDouble() / 1024
               : 0;
}

void searchHere(const QString& method, const tilt::Map& map) {
    const double before = peakMebibytes();
    QElapsedTimer timer;
    timer.start();
    const auto positions =
        method == "plain" ? plainSearch(map).positions : static_cast<qsizetype>(tilt::solve(map).positionsSeen);
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    std::printf("%f %lld %f\n", seconds, positions, peakMebibytes() - before);
}

Figures searchApart(const QString& method, const QString& code) {
    QProcess child;
    child.setEnvironment(QProcess::systemEnvironment() << "LC_ALL=C");
    child.start(QCoreApplication::applicationFilePath(), {method, code});
    child.waitForFinished(-1);
    const QList<QByteArray> words = child.readAll().trimmed().split(' ');
    return {words.value(0).toDouble(), words.value(1).toDouble(), words.value(2).toDouble()};
}

/// How long a search that fills the whole budget ever goes without asking whether it is cancelled, or takes to return.
void timeCancelling() {
    const tilt::Map endless = mapOf(
        "42111131114/22141111111/11311211311/14111111141/11121112111/31111111113/11214121111/11111111311/13112111411/11111113111/41131111125");
    QElapsedTimer timer;
    qint64 longest = 0;
    timer.start();
    const tilt::Solution answer = tilt::solve(endless, tilt::usualSolverBudget, [&] {
        longest = std::max(longest, timer.restart());
        return false;
    });
    std::printf("Out of budget after %zu positions and %.0f MiB (budget 512).\n", answer.positionsSeen,
                peakMebibytes());
    std::printf("A cancel is seen within %lld ms (budget 50), and freeing the memory takes %lld ms more.\n", longest,
                timer.elapsed());
}

void timeDays() {
    std::vector<double> times;
    for (QDate day(2027, 1, 1); day.year() < 2037; day = day.addDays(1)) {
        QElapsedTimer timer;
        timer.start();
        tilt::puzzleOfDay(day);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    std::printf("A day's puzzle, over ten years: median %.1f ms, slowest %.1f ms (budget 100).\n",
                times[times.size() / 2], times.back());
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc == 3) {
        searchHere(argv[1], mapOf(argv[2]));
        return 0;
    }
    timeDays();
    for (const char* code :
         {"111141111/111111111/113141111/112115141/431211114/111144112/311141141/211211411/231121121",
          "211131111/413422114/121111411/111111111/112131111/111415111/241112111/111114113/414121111"}) {
        const Figures ours = searchApart("solver", code);
        const Figures plain = searchApart("plain", code);
        std::printf("%s\n", code);
        for (const auto& [name, run] : {std::pair("solver", ours), std::pair("plain", plain)})
            std::printf("  %-6s %9.0f positions, %9.0f a second, %.0f MiB\n", name, run.positions,
                        run.positions / run.seconds, run.mebibytes);
        std::printf("  %.0f times as fast, in %.2f of the memory\n", plain.seconds / ours.seconds,
                    ours.mebibytes / plain.mebibytes);
    }
    timeCancelling();
}
