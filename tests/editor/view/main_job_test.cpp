#include "core/turns/turn_model.h"
#include "games/editor/model/map_document.h"
#include "games/tilt/view/levels/level_list.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QListWidget>

using namespace madang;
using namespace madang::test;

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void drawSaveOpenPlaySwitchLanguageAndPlayBingo_data() {
        QTest::addColumn<bool>("animated");
        QTest::newRow("animation on") << true;
        QTest::newRow("animation off") << false;
    }

    void drawSaveOpenPlaySwitchLanguageAndPlayBingo() {
        if (std::ranges::count(allPages(), "bingo", &PageEntry::id) == 0)
            QSKIP("This build has no Bingo");
        QFETCH(bool, animated);
        WindowDriver app("editor", animated ? Motion::Normal : Motion::Off);
        app.press("4");
        app.clickSpot(0);
        app.click("brush5");
        app.clickSpot(24);
        app.press("Ctrl+S");
        app.pickFile("내 지도 地图");
        QTRY_COMPARE(app.window().windowTitle(), "내 지도 地图.tilt[*] – Madang");
        app.press("Ctrl+N Ctrl+O");
        app.pickFile("내 지도 地图.tilt");
        QCOMPARE(app.model<editor::MapDocument>().map().shareCode(), "41111/11111/11111/11111/11115");
        app.press("2");
        app.clickSpot(12);

        app.clickTab("tilt");
        app.click("levelsButton");
        auto& packs = app.find<QListWidget>("packs");
        QTRY_COMPARE(packs.count(), 7);
        WindowDriver::click(*packs.viewport(), packs.visualItemRect(packs.item(6)).center());
        auto& levels = app.find<tilt::LevelList>();
        QTRY_COMPARE(levels.model()->rowCount(), 1);
        app.click(*levels.viewport(), levels.visualRect(levels.model()->index(0, 0)).center());
        QCOMPARE(app.text("heading"), "내 지도 地图");
        app.press("Right");

        app.choose("languageChooser", 1);
        app.clickTab("bingo");
        for (int cell = 0; cell < 4; ++cell)
            app.clickSpot(cell);
        QTRY_COMPARE(app.text("heading"), "내 차례");
        QTRY_VERIFY(!app.model<TurnModel>().isComputersTurn());
        QTRY_VERIFY(app.log().startsWith("곰"));
        const int calls = app.model<TurnModel>().moveCount();

        app.restart();
        QCOMPARE(app.tab(), "bingo");
        QCOMPARE(app.model<TurnModel>().moveCount(), calls);
        for (int cell = 0; cell < 25 && !app.model<TurnModel>().actors().isEmpty(); ++cell)
            app.clickSpot(cell);
        QTRY_VERIFY(app.banner().contains("다시 하기"));

        app.press("Ctrl+1 Down");
        QTRY_VERIFY(app.banner().contains("2번 만에"));
        app.press("Ctrl+2");
        QCOMPARE(app.model<editor::MapDocument>().map().shareCode(), "41111/11111/11211/11111/11115");
        QVERIFY(app.window().isWindowModified());
    }
};

MADANG_SUITE(MainJobTest)
#include "main_job_test.moc"
