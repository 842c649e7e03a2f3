#include "common/support/window_driver.h"

#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

using namespace madang;
using namespace madang::test;
using Ending = GameResult::Ending;

namespace {

/// The cells after the row's name, or nothing if there is no such row.
QString rowOf(const WindowDriver& app, const QString& table, const QString& name) {
    for (QTreeWidgetItemIterator row(&app.find<QTreeWidget>(table)); *row; ++row) {
        if ((*row)->text(0) != name)
            continue;
        QStringList cells;
        for (int column = 1; column < (*row)->columnCount(); ++column)
            cells << (*row)->text(column);
        return cells.join(", ");
    }
    return {};
}

void solveTheFirstLevel(const WindowDriver& app) {
    QTRY_COMPARE(app.text("shortestFigure"), "3");
    app.press("Down Right Up");
    QTRY_COMPARE(app.window().records().scoreOf("tilt").won, 1);
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void showsEachGameEachLevelAndTheStarsByPack() {
        const WindowDriver app;
        solveTheFirstLevel(app);
        for (const GameResult& result : {GameResult{Ending::Won, "easy"}, GameResult{Ending::Won, "hard", true},
                                         GameResult{Ending::Lost, "hard"}, GameResult{Ending::Won, "hard"}})
            app.window().records().addResult("bingo", result);
        app.press("Ctrl+I");

        // Played, won, drawn, lost, streak, best streak, with help.
        QCOMPARE(rowOf(app, "scores", "Tilt"), "1, 1, 0, 0, 1, 1, 0");
        QCOMPARE(rowOf(app, "scores", "Bingo"), "4, 3, 0, 1, 1, 2, 1");
        QCOMPARE(rowOf(app, "scores", "Against Hard"), "3, 2, 0, 1, 1, 1, 1");
        QCOMPARE(rowOf(app, "scores", "Against Expert"), "");
        QCOMPARE(rowOf(app, "stars", "Classic"), "1 / 3, ★ 3 / 9");
        QCOMPARE(rowOf(app, "stars", "Marathon"), "0 / 5, ★ 0 / 15");
    }

    void resetAsksFirst() {
        WindowDriver app;
        solveTheFirstLevel(app);
        app.press("Ctrl+I");
        app.answer("Reset…");
        app.press("Return"); // the safe answer
        QCOMPARE(rowOf(app, "stars", "Classic"), "1 / 3, ★ 3 / 9");

        app.answer("Reset…");
        app.answer("Reset");
        QTRY_COMPARE(rowOf(app, "stars", "Classic"), "0 / 3, ★ 0 / 9");
        app.restart();
        QCOMPARE(app.window().records().scoreOf("tilt").played(), 0);
    }
};

QTEST_MAIN(StatisticsTest)
#include "statistics_test.moc"
