// Times word cards from dealing to a PDF, beside as many empty cards. Run it with QT_QPA_PLATFORM=offscreen.
#include "games/bingo/view/classroom/card_sheets.h"

#include <QApplication>
#include <QBuffer>
#include <QPdfWriter>

#include <cstdio>
#include <ctime>

using namespace madang;
using namespace madang::bingo;

namespace {

/// Different words, each of them the pattern repeated to that length.
Pool poolOf(int count, const QString& pattern, int length) {
    Pool pool;
    for (int index = 1; index <= count; ++index)
        pool.words.append({(QString::number(index) + pattern.repeated(length)).left(length).trimmed()});
    return pool;
}

double cpuSecondsToPrint(const Pool& pool, int cards, bool emptyCards) {
    const std::clock_t start = std::clock();
    Chance chance(1);
    const ClassSet set{"Words", pool, dealClassCards({{5}, cards}, pool.size(), chance)};
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    printWhole(writer, sheetsOf(set, {2, emptyCards}), [](int) { return true; });
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report(const char* name, const Pool& pool, int cards) {
    const double full = cpuSecondsToPrint(pool, cards, false);
    std::printf("%d cards of %s: %.2f CPU s, %.1f times as long as empty ones\n", cards, name, full,
                full / cpuSecondsToPrint(Pool{60}, cards, true));
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    report("short words", poolOf(60, " 낱말", 5), 100);
    report("the longest English words", poolOf(1000, "electromagnetism", 60), 500);
    report("the longest Korean phrases", poolOf(1000, "대한민국 임시정부 ", 60), 500);
}
