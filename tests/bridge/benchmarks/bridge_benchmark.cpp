// Times `madang-cli bridge deal` beside Debian's `dealer`, both writing PBN to nowhere.
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>

#include <cstdio>

namespace {

constexpr int ourBoards = 100'000;

struct Case {
    const char* options;
    const char* dealersCondition;
    int dealersBoards;
};

/// The best of three runs.
double secondsOf(const QString& program, const QString& arguments, const QString& input = {}) {
    double best = 1e9;
    for (int run = 0; run < 3; ++run) {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        QElapsedTimer timer;
        timer.start();
        process.start(program, QProcess::splitCommand(arguments));
        process.write(input.toUtf8());
        process.closeWriteChannel();
        if (!process.waitForFinished(-1) || process.exitCode() == 1 || process.exitStatus() != QProcess::NormalExit)
            qFatal("%s failed", qPrintable(program));
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return best;
}

double ourSeconds(const char* options, int boards) {
    return secondsOf(PROGRAM_FOLDER "/madang-cli",
                     QString("bridge deal --format pbn --boards %1 ").arg(boards) + options);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString dealer = QStandardPaths::findExecutable("dealer", {"/usr/games", "/usr/bin"});
    if (dealer.isEmpty()) {
        std::fputs("Install the package `dealer` first.\n", stderr);
        return 1;
    }
    for (const Case& each :
         {Case{"--north \"hcp=15-17 balanced\"",
               "hcp(north)>=15 && hcp(north)<=17 && shape(north, any 4333 + any 4432 + any 5332)", 100'000},
          Case{"--north \"hcp=15-17 balanced\" --south \"hcp=8+ major=4\"",
               "hcp(north)>=15 && hcp(north)<=17 && shape(north, any 4333 + any 4432 + any 5332) && hcp(south)>=8 && "
               "(spades(south)==4 || hearts(south)==4)",
               30'000},
          Case{"--ns \"hcp=25-27 major=8+\"",
               "hcp(north)+hcp(south)>=25 && hcp(north)+hcp(south)<=27 && "
               "(spades(north)+spades(south)>=8 || hearts(north)+hearts(south)>=8)",
               100'000},
          Case{"--north hcp=22+ --south spades=6+", "hcp(north)>=22 && spades(south)>=6", 400}}) {
        const QString script = QString("generate 100000000\nproduce %1\ncondition %2\naction printpbn\n")
                                   .arg(each.dealersBoards)
                                   .arg(each.dealersCondition);
        const double theirs = each.dealersBoards / secondsOf(dealer, "-s 1", script);
        const double ours = ourBoards / ourSeconds(each.options, ourBoards);
        std::printf("%s: %.0f boards a second, dealer %.0f: %.1f times\n", each.options, ours, theirs, ours / theirs);
    }
    const char* const counted = "--north hcp=0 --east hcp=0 --south hcp=20 --west hcp=20";
    const double setUp = ourSeconds(counted, 1);
    std::printf("%s: %.2f s to count, then %.0f boards a second\n", counted, setUp,
                ourBoards / (ourSeconds(counted, ourBoards) - setUp));
    std::printf("Impossible conditions: refused in %.2f s (budget 5)\n",
                ourSeconds("--north spades=13 --south hcp=31+", 1));
}
