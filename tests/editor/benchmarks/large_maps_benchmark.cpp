// Times input with the largest map file open, and one undo after a short and a very long game.
// Run it with QT_QPA_PLATFORM=offscreen.
#include "games/tilt/model/maps/map_file.h"
#include "games/tilt/model/tilt_game.h"
#include "support/games.h"
#include "support/timing.h"
#include "tilt/maps.h"

using namespace madang;
using namespace madang::test;

namespace {

double undoAfter(const WindowDriver& app, int moves) {
    using enum tilt::Direction;
    tilt::TiltGame::Game game(tilt::Puzzle{{mapOf("411/151/111")}});
    while (game.moveCount() < moves)
        game.play(std::array{Right, Down, Left, Up}.at(game.moveCount() % 4));
    restoreInto(app.model<tilt::TiltGame>(), game);
    QTest::qWait(1000);
    QList<double> times;
    while (times.size() < 21)
        times << millisecondsOf([&] { app.press("Ctrl+Z"); });
    std::ranges::sort(times);
    return times[10];
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const WindowDriver app("editor", Motion::Normal);
    Chance chance(1);
    QList<tilt::Level> levels;
    while (levels.size() < tilt::mostMapsInFile)
        levels.append({randomMap(chance, 5)});
    put(app.path("large.tilt"), tilt::writeMaps(levels).toUtf8());
    timeInputs(app, "Editor, 10,000 maps", "large.tilt", "2 Space Ctrl+D Ctrl+Del Ctrl+PgDown Ctrl+Z Ctrl+T Ctrl+S");
    app.clickTab("tilt");
    timeInputs(app, "Tilt, 10,000 maps", "large.tilt", "Down Left Ctrl+N Ctrl+N Ctrl+Z F2 Ctrl+2 Ctrl+1");

    const double baseline = undoAfter(app, 1000);
    for (const int moves : {10'000, 100'000}) {
        const double time = undoAfter(app, moves);
        std::printf("Undo after %d moves: %.1f ms, %.2f times that after 1,000\n", moves, time, time / baseline);
    }
}
