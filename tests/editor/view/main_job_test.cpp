#include "common/support/window_driver.h"
#include "games/bingo/model/bingo_game.h"
#include "games/editor/model/map_document.h"
#include "games/tilt/view/level_list.h"

#include <QComboBox>
#include <QProcess>
#include <QScreen>

using namespace madang;
using namespace madang::test;

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void drawSaveOpenPlaySwitchLanguageAndPlayBingo() {
        WindowDriver app("editor");
        app.press("4");
        app.clickSpot(0);
        app.click("brush5");
        app.clickSpot(24);
        app.press("Ctrl+S");
        app.pickFile("내 지도 地图");
        QCOMPARE(app.window().windowTitle(), "내 지도 地图.tilt[*] – Madang");
        app.press("Ctrl+N Ctrl+O");
        app.pickFile("내 지도 地图.tilt");
        QCOMPARE(app.model<editor::MapDocument>().map().shareCode(), "41111/11111/11111/11111/11115");
        app.press("2");
        app.clickSpot(12);

        app.clickTab("tilt");
        app.choose("packBox", app.find<QComboBox>("packBox").findText("My maps"));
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
        const QString calls = app.log();

        app.restart();
        QCOMPARE(app.tab(), "bingo");
        QCOMPARE(app.log(), calls);
        for (int cell = 0; cell < 25 && app.model<bingo::BingoGame>().outcome() == bingo::Outcome::Playing; ++cell)
            app.clickSpot(cell);
        QTRY_VERIFY(app.banner().contains("다시 하기"));

        app.press("Ctrl+1 Down");
        QVERIFY(app.banner().contains("2번 만에"));
        app.press("Ctrl+2");
        QCOMPARE(app.model<editor::MapDocument>().map().shareCode(), "41111/11111/11211/11111/11115");
        QVERIFY(app.window().isWindowModified());
    }

    void aDamagedSaveIsKeptAndReported() {
        WindowDriver app("bingo");
        app.quit();
        put(app.path("data/saves/bingo.json"), "{\"version\":1,");
        app.launch();
        QVERIFY(app.notices().contains("damaged"));
        app.press("5 Return");
        QCOMPARE(app.log(), "You called 5");
        app.quit();
        QCOMPARE(contentOf(app.path("data/saves/bingo.json.damaged-1")), "{\"version\":1,");
    }

    void aPageThatWasNeverShownLeavesItsFileAlone() {
        WindowDriver app("tilt");
        put(app.path("data/saves/bingo.json"), "untouched");
        app.restart();
        app.quit();
        QCOMPARE(contentOf(app.path("data/saves/bingo.json")), "untouched");
    }

    void aWindowLeftOnAVanishedScreenComesBack() {
        WindowDriver app;
        app.window().move(30'000, 20'000);
        QCoreApplication::processEvents();
        app.restart();
        QVERIFY(QGuiApplication::screenAt(app.window().geometry().center()));
    }

    void helpAndVersionNeedNoDisplayAndItsLackIsOneLine() {
        const auto run = [](const QStringList& arguments) {
            QProcess program;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_QPA_PLATFORM", "none-such");
            program.setProcessEnvironment(environment);
            program.setProcessChannelMode(QProcess::MergedChannels);
            program.start(PROGRAM_FOLDER "/madang", arguments);
            program.waitForFinished();
            return QString::number(program.exitCode()) + ' ' + program.readAll();
        };
        QCOMPARE(run({"--version"}), "0 madang " MADANG_VERSION "\n");
        QVERIFY(run({"--help"}).startsWith("0 Usage:"));
        QVERIFY(run({"--language", "fr"}).startsWith("2 madang: There is no language 'fr'"));
        QCOMPARE(run({}), "1 madang: No display could be opened. Start Madang from a desktop session.\n");
    }
};

QTEST_MAIN(MainJobTest)
#include "main_job_test.moc"
