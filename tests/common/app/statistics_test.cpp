#include "support/window_driver.h"

#include <QTreeWidget>

using namespace madang;
using namespace madang::test;
using Ending = GameResult::Ending;

namespace {

/// A game that is played against computers.
const PageEntry& gameWithLevels() {
    return *std::ranges::find_if(allPages(),
                                 [](const PageEntry& entry) { return entry.scoring && entry.scoring->byLevel; });
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void showsEachGameAndEachLevel() {
        const WindowDriver app;
        for (const GameResult& result : {GameResult{Ending::Won, "easy"}, GameResult{Ending::Won, "hard", true},
                                         GameResult{Ending::Lost, "hard"}, GameResult{Ending::Won, "hard"}})
            app.window().records().addResult(gameWithLevels().id, result);
        app.press("Ctrl+I");

        // Played, won, drawn, lost, streak, best streak, with help.
        QCOMPARE(app.row("scores", gameWithLevels().title()), "4, 3, 0, 1, 1, 2, 1");
        QCOMPARE(app.row("scores", "Against Hard"), "3, 2, 0, 1, 1, 1, 1");
        QCOMPARE(app.row("scores", "Against Expert"), "");
    }

    void resetAsksFirst() {
        WindowDriver app;
        const auto played = [&] { return app.window().records().scoreOf(gameWithLevels().id).played(); };
        app.window().records().addResult(gameWithLevels().id, {});
        app.press("Ctrl+I");
        app.answer("Reset…");
        app.press("Return"); // the safe answer
        QCOMPARE(played(), 1);

        app.answer("Reset…");
        app.answer("Reset");
        QTRY_COMPARE(played(), 0);
        app.restart();
        QCOMPARE(played(), 0);
    }
};

QTEST_MAIN(StatisticsTest)
#include "statistics_test.moc"
