#include "games/bingo/model/bingo_game.h"
#include "support/test_phone.h"
#include "support/timing.h"
#include <QApplication>
#include <QTest>
#include <QThread>
#include <atomic>

// How soon a call reaches a class of 60 phones in three languages, and how long that holds the UI thread.
// The phones have a thread of their own, so their work is not counted as the window's.

using namespace madang;
using namespace madang::bingo;
using namespace madang::test;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const WindowDriver app("bingo");
    Chance chance(1);
    Classroom& classroom = app.model<BingoGame>().classroom();
    classroom.load({"", Pool{75}, dealClassCards({{5}, 24}, 75, chance), 2});
    const QString link = invite(app);

    std::atomic<int> joined = 0;
    std::atomic<int> screens = 0;
    const std::unique_ptr<QThread> phones(QThread::create([&] {
        std::vector<std::unique_ptr<TestPhone>> all;
        for (; joined < Room::mostGuests; ++joined) {
            all.push_back(
                std::make_unique<TestPhone>(link, QString::number(joined), languageCodes[allLanguages.at(joined % 3)]));
            QObject::connect(&all.back()->socket(), &QWebSocket::textMessageReceived,
                             [&](const QString& text) { screens += text.contains("cells") ? 1 : 0; });
        }
        QEventLoop().exec();
    }));
    phones->start();
    waitUntil([&] { return joined == Room::mostGuests; }, "the class");
    QTest::qWait(500);

    QList<double> reached;
    double longestHold = 0;
    while (reached.size() < 40) {
        screens = 0;
        reached << millisecondsOf([&] {
            longestHold = std::max(longestHold, millisecondsOf([&] { classroom.callNext(); }));
            while (screens < Room::mostGuests)
                longestHold = std::max(longestHold, millisecondsOf([] { QApplication::processEvents(); }));
        });
        QTest::qWait(100);
    }
    phones->quit();
    phones->wait();

    const double alone = millisecondsOf([&] {
        classroom.callNext();
        app.window().repaint();
    });
    std::ranges::sort(reached);
    std::printf(
        "A call reaches all 60 in %.1f ms at the median and %.1f ms at worst (budget 50): %.1f times a call's repaint\n",
        reached[reached.size() / 2], reached.last(), reached[reached.size() / 2] / alone);
    std::printf("Longest hold on the UI thread: %.1f ms (budget 16)\n", longestHold);
}
