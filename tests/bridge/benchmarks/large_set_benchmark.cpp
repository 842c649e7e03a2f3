// Times input with the largest bridge file open. Run it with QT_QPA_PLATFORM=offscreen.
#include "games/bridge/model/dealing/dealer.h"
#include "games/bridge/model/formats/board_writer.h"
#include "support/timing.h"

using namespace madang;
using namespace madang::test;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const WindowDriver app("bridge", Motion::Normal);
    bridge::Shuffler shuffler(1);
    QList<bridge::Board> boards;
    for (int number = 1; number <= 100'000; ++number)
        boards.append(bridge::Board::numbered(number, (*bridge::dealerFor({}))(shuffler)));
    put(app.path("large.pbn"), writeBoards(bridge::BoardFormat::Pbn, boards));
    timeInputs(app, "100,000 boards", "large.pbn", "PgDown PgDown F2 PgDown F3 F2 F4 Esc");
}
