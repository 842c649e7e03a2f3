#include "games/tilt/model/daily.h"
#include "games/tilt/model/search/solver.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QtConcurrent>

using namespace madang;
using namespace madang::tilt;

class DailyTest : public QObject {
    Q_OBJECT

private slots:
    void tenYearsAreSolvableLeanDifferentAndNeverChange() {
        QList<QDate> days;
        for (QDate day(2027, 1, 1); day.year() < 2037; day = day.addDays(1))
            days << day;
        const QList<Puzzle> puzzles = QtConcurrent::blockingMapped(days, puzzleOfDay);
        QSet<QString> seen;
        QCryptographicHash digest(QCryptographicHash::Sha1);
        for (const Puzzle& puzzle : puzzles) {
            const Map& map = puzzle.level.map;
            const int moves = solve(map).length().value_or(0);
            const int weekday = dayOf(puzzle)->dayOfWeek();
            QVERIFY(moves >= 3 + 2 * weekday && (weekday > Qt::Monday || moves <= 6));
            QVERIFY(idleCells(map, moves).isEmpty());
            seen << map.canonicalCode();
            digest.addData(map.shareCode().toLatin1());
        }
        QCOMPARE(seen.size(), days.size());
        QCOMPARE(digest.result().toHex(), "a7f7fb0e362c8171bd90ff0ec621cef8cf43d116");
    }

    void theRunSurvivesMidnightAndAClockSetBack() {
        const QTemporaryDir folder;
        Records records(folder.filePath("statistics.json"));
        StarBook book(records);
        const QDate last(2027, 3, 2);
        for (const int back : {0, 1, 2, 4}) {
            const Map map = puzzleOfDay(last.addDays(-back)).level.map;
            book.addSolve(map, {9, 9});
            book.noteDay(last.addDays(-back), map);
        }
        QCOMPARE(runOfDays(book, last), 3);
        QCOMPARE(runOfDays(book, last.addDays(1)), 3);
        QCOMPARE(runOfDays(book, last.addDays(2)), 0);
        QCOMPARE(runOfDays(book, last.addDays(-1)), 2);
        QCOMPARE(book.bestOn(last)->stars(), 3);
    }
};

MADANG_SUITE(DailyTest)
#include "daily_test.moc"
