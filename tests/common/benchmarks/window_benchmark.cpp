// Times the frames of each tab's animation at 1920×1080. Run it with QT_QPA_PLATFORM=offscreen.
#include "support/timing.h"
#include "support/tour.h"

using namespace madang;
using namespace madang::test;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const WindowDriver app;
    app.window().resize(1920, 1080);
    std::puts("Frames (budget 8 ms)");
    for (const Tour& tour : allTours()) {
        app.setAnimation(Motion::Off);
        tour.play(app);
        app.setAnimation(Motion::Normal);
        app.press(tour.move);
        auto& board = app.find<BoardWidget>();
        QImage blank(board.size(), QImage::Format_RGB32);
        QList<double> frames;
        QList<double> fills;
        for (int frame = 0; frame < 25; ++frame) {
            QTest::qWait(5);
            frames << millisecondsOf([&] { board.repaint(); });
            fills << millisecondsOf([&] { blank.fill(frame); });
        }
        std::ranges::sort(frames);
        std::ranges::sort(fills);
        std::printf("  %-7s median %.1f ms, slowest %.1f ms: %.0f times a plain fill\n", qPrintable(tour.id),
                    frames[12], frames.last(), frames[12] / fills[12]);
    }
}
