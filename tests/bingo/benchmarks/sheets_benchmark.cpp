// Times a hundred word cards from dealing to a PDF, beside as many empty cards. Run it with QT_QPA_PLATFORM=offscreen.
#include "games/bingo/view/classroom/card_sheets.h"
#include "support/timing.h"

#include <QApplication>
#include <QBuffer>
#include <QPdfWriter>

using namespace madang;
using namespace madang::bingo;
using namespace madang::test;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    Pool pool;
    for (int index = 1; index <= 60; ++index)
        pool.words.append({QString("낱말 %1").arg(index)});
    const auto timeOf = [&](bool emptyCards) {
        return millisecondsOf([&] {
            Chance chance(1);
            const ClassSet set{"Words", emptyCards ? Pool{60} : pool, dealClassCards({{5}, 100}, pool.size(), chance)};
            QBuffer file;
            file.open(QIODevice::WriteOnly);
            QPdfWriter writer(&file);
            printWhole(writer, sheetsOf(set, {2, emptyCards}), [](int) { return true; });
        });
    };
    const double full = timeOf(false);
    std::printf("100 cards in %.0f ms (budget 2000): %.1f times as long as empty ones\n", full, full / timeOf(true));
}
