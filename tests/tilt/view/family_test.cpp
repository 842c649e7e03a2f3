#include "games/tilt/model/daily.h"
#include "games/tilt/model/search/solver.h"
#include "games/tilt/model/tilt_game.h"
#include "support/people.h"
#include "support/suite.h"

#include <QClipboard>

using namespace madang;
using namespace madang::test;
using namespace madang::tilt;

namespace {

void winLevel(const WindowDriver& app) {
    for (const Direction move : solve(app.model<TiltGame>().position().map).moves)
        app.press(QStringList{"Up", "Down", "Left", "Right"}[static_cast<int>(move)]);
}

std::optional<Solve> bestInPlay(const WindowDriver& app) {
    return StarBook(app.window().records()).bestOf(app.model<TiltGame>().puzzle().level.map);
}

} // namespace

class FamilyTest : public QObject {
    Q_OBJECT

private slots:
    void twoChildrenKeepTheirOwnStarsAndLevelThroughARestart() {
        WindowDriver app("tilt");
        winLevel(app);
        app.press("Return F2 F2");
        addPeople(app, {"Mina", "Jun"});
        app.click("person1");
        QCOMPARE(app.model<TiltGame>().puzzle().number, 1);
        QVERIFY(!bestInPlay(app));

        app.press("Ctrl+N");
        winLevel(app);
        QVERIFY(!bestInPlay(app)->hinted); // the hint was his sister's

        app.restart();
        QVERIFY(app.model<TiltGame>().position().outcome == Outcome::Won);
        app.click("person0");
        QVERIFY(app.model<TiltGame>().wasHinted() && !bestInPlay(app));
        app.press("Ctrl+Shift+N");
        QCOMPARE(bestInPlay(app)->stars(), 3);
    }

    void oneChildsHintDoesNotMarkTheOthersSave() {
        WindowDriver app("tilt");
        addPeople(app, {"Mina", "Jun"});
        app.click("person1");
        app.press("F2 F2");
        app.click("person0");
        app.clickTab(allPages().last().id);
        app.restart();
        app.click("person1");
        app.clickTab("tilt");
        app.click("person0");
        QVERIFY(!app.model<TiltGame>().wasHinted());
    }

    void whatAReleaseStoredIsTheFirstPersons() {
        for (const char* release : {"version-1", "version-2"}) {
            WindowDriver app("tilt");
            app.restartWithFilesOf(release);
            app.clickTab("tilt");
            const QJsonObject records = app.window().records().own();
            const Position position = app.model<TiltGame>().position();
            addPeople(app, {"Mina", "Jun"});
            app.click("person1");
            QVERIFY(app.window().records().own().isEmpty());
            app.restart();
            app.click("person0");
            QCOMPARE(app.window().records().own(), records);
            QVERIFY(app.model<TiltGame>().position() == position);
        }
    }

    void removingAsksAndTakesOnlyTheirs() {
        WindowDriver app("tilt");
        addPeople(app, {"Mina", "Jun"});
        winLevel(app);
        app.click("person1");
        winLevel(app);
        app.click("person0");
        app.trigger("peopleAction");
        app.answer("Remove…");
        QVERIFY(WindowDriver::allTexts(*app.dialog()).join(' ').contains("stars, statistics"));
        app.answer("Remove");
        app.answer("OK");
        app.restart();
        QCOMPARE(app.window().people().current().name, "Jun");
        QVERIFY(bestInPlay(app));
        QVERIFY(!app.window().records().content().contains("solves"));
        QVERIFY(!app.window().findChild<QWidget*>("person0"));
    }

    void todaysPuzzleGoesIntoTheCalendarAndAChat() {
        WindowDriver app("tilt");
        app.click("todayButton");
        app.restart();
        const QDate day = dayOf(app.model<TiltGame>().puzzle()).value_or(QDate());
        winLevel(app);
        app.click("bannerOther");
        QCOMPARE(QApplication::clipboard()->text(),
                 QString("Madang Tilt %1: %2 moves ★★★").arg(day.toString(Qt::ISODate)).arg(bestInPlay(app)->moves));
        app.click("todayButton");
        app.press("Left Return");
        QVERIFY(dayOf(app.model<TiltGame>().puzzle()) < QDate::currentDate());
        QVERIFY(StarBook(app.window().records()).bestOn(day));
    }
};

MADANG_SUITE(FamilyTest)
#include "family_test.moc"
