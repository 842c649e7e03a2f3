#include "support/suite.h"
#include "support/window_driver.h"

using namespace madang;
using namespace madang::test;
using Ending = GameResult::Ending;

namespace {

/// A game that is played against several levels of computer.
const PageEntry& gameWithLevels(const WindowDriver& app) {
    return *std::ranges::find_if(allPages(), [&](const PageEntry& entry) {
        return entry.record && entry.record(app.window().records()).bars.first().label == "Easy";
    });
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void showsEachGameAndEachLevel() {
        const WindowDriver app;
        for (const GameResult& result : {GameResult{Ending::Won, "easy"}, GameResult{Ending::Won, "expert", true},
                                         GameResult{Ending::Lost, "expert"}, GameResult{Ending::Won, "expert"}})
            app.window().records().addResult(gameWithLevels(app).id, result);
        app.press("Ctrl+I");

        const QString card = app.record(gameWithLevels(app).id);
        QVERIFY2(card.startsWith("Played: 4\nWon: 3\nBest streak: 2\nEasy: 1 / 1\nNormal: 0 / 0\n"), qPrintable(card));
        QVERIFY2(card.endsWith("Expert: 2 / 3\n1 game with a hint or an undo"), qPrintable(card));
    }

    void resetAsksFirst() {
        WindowDriver app;
        const auto played = [&] { return app.window().records().scoreOf(gameWithLevels(app).id).played(); };
        app.window().records().addResult(gameWithLevels(app).id, {});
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

MADANG_SUITE(StatisticsTest)
#include "statistics_test.moc"
