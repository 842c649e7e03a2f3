// Times the frames of each board's animation at 1920×1080, and the slowest input with the largest files open.
// Run it with QT_QPA_PLATFORM=offscreen.
#include "common/support/window_driver.h"
#include "games/bridge/model/bridge_table.h"
#include "games/bridge/model/dealing/dealer.h"
#include "games/bridge/model/formats/board_writer.h"
#include "games/editor/model/map_document.h"
#include "tilt/maps.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

using namespace madang;
using namespace madang::test;

namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void timeFrames(const WindowDriver& app, const char* tab, const char* keys) {
    app.clickTab(tab);
    QTest::qWait(200);
    app.press(keys);
    auto& board = app.find<BoardWidget>();
    QImage blank(board.size(), QImage::Format_RGB32);
    QList<double> frames;
    QList<double> fills;
    for (int frame = 0; frame < 25; ++frame) {
        QTest::qWait(10);
        frames << millisecondsOf([&] { board.repaint(); });
        fills << millisecondsOf([&] { blank.fill(frame); });
    }
    std::ranges::sort(frames);
    std::ranges::sort(fills);
    std::printf("  %-7s median %.1f ms, slowest %.1f ms: %.0f times a plain fill\n", tab, frames[12], frames.last(),
                frames[12] / fills[12]);
}

/// Each key counts with all that the UI thread does for the next half second, of which the longest stretch is taken.
void timeInputs(const WindowDriver& app, const char* what, const std::function<void()>& open, const QString& keys) {
    std::pair<double, QString> slowest;
    const auto note = [&](const QString& name, const std::function<void()>& act, int watchMs) {
        slowest = std::max(slowest, {millisecondsOf(act), name});
        for (const QDeadlineTimer end(watchMs); !end.hasExpired(); QThread::msleep(1))
            slowest = std::max(slowest, {millisecondsOf([] { QApplication::processEvents(); }), "after " + name});
    };
    note("opening", open, 3000);
    for (const QString& name : keys.split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        note(
            name, [&] { QTest::keyClick(app.window().windowHandle(), key.key(), key.keyboardModifiers()); }, 500);
    }
    std::printf("  %s: %.0f ms (%s)\n", what, slowest.first, qPrintable(slowest.second));
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const WindowDriver app;
    app.trigger("normalAnimationAction");
    app.window().resize(1920, 1080);
    std::puts("Frames (budget 8 ms)");
    timeFrames(app, "tilt", "Down");
    timeFrames(app, "editor", "4 Space 5 Right Right Right Right Space");
    timeFrames(app, "bingo", "1 Return 2 Return 3 Return 4 Return 5 Return 6 Return 7 Return");
    timeFrames(app, "dice", "End Return");
    timeFrames(app, "race", "Space");
    timeFrames(app, "bridge", "Space");

    Chance chance(1);
    QList<tilt::Level> levels;
    while (levels.size() < tilt::mostMapsInFile)
        levels.append({randomMap(chance, 5)});
    put(app.path("large.tilt"), tilt::writeMaps(levels).toUtf8());
    bridge::Shuffler shuffler(1);
    QList<bridge::Board> boards;
    for (int number = 1; number <= 100'000; ++number)
        boards.append(bridge::Board::numbered(number, (*bridge::dealerFor({}))(shuffler)));
    put(app.path("large.pbn"), writeBoards(bridge::BoardFormat::Pbn, boards));

    std::puts("Slowest input (budget 50 ms)");
    app.window().resize(1024, 700);
    app.clickTab("editor");
    app.model<editor::MapDocument>().clear();
    const auto open = [&](const char* name) { return [&app, name] { app.window().openFile(app.path(name)); }; };
    timeInputs(app, "editor, 10,000 maps", open("large.tilt"),
               "2 Space Ctrl+D Ctrl+Del Ctrl+PgDown Ctrl+Z Ctrl+T Ctrl+S");
    app.clickTab("tilt");
    timeInputs(app, "tilt, 10,000 maps", open("large.tilt"), "Down Left Ctrl+N Ctrl+N Ctrl+Z F2 Ctrl+2 Ctrl+1");
    timeInputs(app, "bridge, 100,000 boards", open("large.pbn"), "PgDown PgDown F2 PgDown F3 F2 F4 Esc");
}
