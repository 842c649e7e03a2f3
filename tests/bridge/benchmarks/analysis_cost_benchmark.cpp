// What Madang itself spends on each board that is analysed, by the size of the set. The solver is another process and
// is not counted. Run it with QT_QPA_PLATFORM=offscreen.
#include "app/page_tab.h"
#include "games/bridge/model/bridge_model.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QFileInfo>
#include <QScopeGuard>

#include <ctime>

using namespace madang;
using namespace madang::test;

namespace {

/// For one board.
struct Cost {
    double cpuMs = 0;
    double bytesWritten = 0;
};

/// Each hand is one suit, which the solver answers at once. A tenth of the set is analysed, which takes in one write.
Cost costIn(int boards) {
    const WindowDriver app("bridge");
    auto& bridge = app.model<bridge::BridgeModel>();
    auto& tab = app.find<PageTab>("bridge");
    bridge.preferences().setOption(&bridge::Options::analyses, false);
    const QString board = "[Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -\"]\n";
    bridge.document().load(*bridge::readBoards(board.repeated(boards)), bridge::Into::NewSet);
    bridge.preferences().setOption(&bridge::Options::analyses, true);
    tab.flush();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);

    qint64 bytes = 0;
    QEventLoop loop;
    QObject::connect(&tab, &PageTab::written, &loop, [&] {
        bytes += QFileInfo(app.path("data/saves/bridge.json")).size();
        if (bridge.analysis().settledCount() >= boards / 10)
            loop.quit();
    });
    const std::clock_t start = std::clock();
    loop.exec();
    const double analysed = bridge.analysis().settledCount();
    return {1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / analysed,
            static_cast<double>(bytes) / analysed};
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    // Madang looks for the solver beside whatever is running.
    const QString solver = QCoreApplication::applicationDirPath() + "/madang-dds";
    QFile::copy(PROGRAM_FOLDER "/madang-dds", solver);
    const QScopeGuard tidy([&] { QFile::remove(solver); });
    if (!bridge::Analyst().isAvailable()) {
        std::puts("This build has no DDS.");
        return 1;
    }
    std::optional<Cost> smallest;
    for (const int boards : {1'000, 10'000, 100'000}) {
        const Cost cost = costIn(boards);
        smallest = smallest.value_or(cost);
        std::printf("%6d boards: %.2f ms of CPU and %.0f bytes written for each, %.2f and %.2f times those of 1,000\n",
                    boards, cost.cpuMs, cost.bytesWritten, cost.cpuMs / smallest->cpuMs,
                    cost.bytesWritten / smallest->bytesWritten);
    }
}
