#include "core/json.h"
#include "support/suite.h"
#include "support/tour.h"
#include "widgets/documents/file_dialogs.h"
#include "widgets/style/theme.h"
#include "widgets/table/table_page.h"

#include <QJsonDocument>
#include <QProcess>
#include <QPushButton>
#include <QScreen>
#include <QSignalSpy>

using namespace madang;
using namespace madang::test;

namespace {

void listReleases() {
    QTest::addColumn<QString>("release");
    for (const QFileInfo& folder : QDir(TESTS_FOLDER "/releases").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        QTest::newRow(qPrintable(folder.fileName())) << folder.filePath() + '/';
}

/// The pages that the release had, each with what it must show.
QJsonObject pagesOf(const QString& release) {
    return QJsonDocument::fromJson(contentOf(release + "pages.json")).object();
}

bool moveChangesTheGame(const WindowDriver& app) {
    const QSignalSpy changes(&app.page().model(), &Model::changed);
    const QJsonObject before = app.page().model().snapshot()();
    app.press(Tour::of(app.tab()).move);
    if (app.dialog())
        app.answer("Don't save"); // the move puts another document in the place of unsaved work
    app.finishWork();
    return !changes.isEmpty() && app.page().model().snapshot()() != before;
}

/// Changes two digits, because anything else seldom leaves valid JSON.
QByteArray scrambled(QByteArray bytes, Chance& chance) {
    for (int edits = 0; edits < 2;) {
        char& byte = bytes[chance.below(static_cast<int>(bytes.size()))];
        if (std::isdigit(static_cast<uchar>(byte)) != 0) {
            byte = static_cast<char>('0' + chance.below(10));
            ++edits;
        }
    }
    return bytes;
}

/// The window must say this, and nothing after it.
void expectOneMessage(const WindowDriver& app, const QString& words) {
    for (const PageEntry& entry : allPages()) {
        app.clickTab(entry.id);
        app.press("Space Down");
    }
    NoticeBar& notice = WindowDriver::storageNotice(app.window());
    QTRY_VERIFY(notice.text().contains(words));
    notice.findChild<QPushButton*>()->click();
    QVERIFY(notice.isHidden());
    app.clickTab(allPages().first().id);
    QVERIFY(moveChangesTheGame(app));
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    /// These files were written by each release. They must never change, and every later release must open them.
    void whatAReleaseStoredOpensWhole_data() { listReleases(); }

    void whatAReleaseStoredOpensWhole() {
        const QFETCH(QString, release);
        WindowDriver app;
        app.restartWithFilesOf(QDir(release).dirName());
        const QJsonObject pages = pagesOf(release);
        for (const PageEntry& entry : allPages()) {
            if (!pages.contains(entry.id))
                continue;
            app.clickTab(entry.id);
            const bool log = app.page().findChild<QWidget*>("log") || app.page().findChild<TablePage*>();
            QCOMPARE(app.text("heading") + ": " + (log ? app.log().section('\n', -1) : app.text("place")),
                     pages[entry.id].toString());
        }
        QVERIFY(WindowDriver::storageNotice(app.window()).isHidden());
    }

    void aScrambledSaveIsRefusedOrPlayable_data() { listReleases(); }

    void aScrambledSaveIsRefusedOrPlayable() {
        const QFETCH(QString, release);
        const WindowDriver app;
        for (const PageEntry& entry : allPages()) {
            Chance chance(1);
            if (!pagesOf(release).contains(entry.id))
                continue;
            app.clickTab(entry.id);
            Model& model = app.page().model();
            int refused = 0;
            int played = 0;
            for (int round = 0; round < 40 || (played == 0 && round < 400); ++round) {
                put(app.path("scrambled.json"),
                    scrambled(contentOf(release + ("saves/" + entry.id) + ".json"), chance));
                SaveFile file(app.path("scrambled.json"), model.migrations());
                if (file.load([&](const QJsonObject& save) { model.prepareRestore(save)(); })) {
                    ++refused;
                } else {
                    app.finishWork();
                    QVERIFY2(moveChangesTheGame(app), qPrintable(entry.id));
                    ++played;
                }
            }
            QVERIFY2(refused > 0 && played > 0, qPrintable(entry.id));
        }
    }

    void aHomeThatCannotBeWrittenGetsOneMessage() {
        WindowDriver app;
        app.quit();
        QVERIFY(QDir(app.path("data")).removeRecursively());
        put(app.path("data"), "a file in the folder's way stops root too");
        app.launch();
        app.setAnimation(Motion::Off);
        expectOneMessage(app, "read-only");
    }

    void aFullDiskGetsOneMessage() {
        if (!FullDisk::isPossible())
            QSKIP("A full disk cannot be imitated here");
        const WindowDriver app;
        const FullDisk full;
        expectOneMessage(app, "no room left");
    }

    void aDamagedSaveIsKeptAndReported() {
        WindowDriver app;
        const QString save = app.path("data/saves/" + app.tab() + ".json");
        app.quit();
        put(save, "{\"version\":1,");
        app.launch();
        QVERIFY(app.notices().contains("damaged"));
        QVERIFY(moveChangesTheGame(app));
        app.quit();
        QCOMPARE(contentOf(save + ".damaged-1"), "{\"version\":1,");
    }

    void aPageThatWasNeverShownLeavesItsFileAlone() {
        WindowDriver app;
        const QString save = app.path("data/saves/" + allPages().last().id + ".json");
        put(save, "untouched");
        app.restart();
        app.quit();
        QCOMPARE(contentOf(save), "untouched");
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
        if (QSysInfo::productType() == "windows")
            QSKIP("Windows always has a display");
        QCOMPARE(run({}), "1 madang: No display could be opened. Start Madang from a desktop session.\n");
    }

    void aTitleBecomesANameThatEverySystemAllows() {
        QCOMPARE(fileNameFor("a:b/c?"), "a b c");
        QCOMPARE(fileNameFor("con"), "con_");
        QCOMPARE(fileNameFor("LPT1.old"), "LPT1_.old");
        QCOMPARE(fileNameFor("Contest"), "Contest");
    }

    void aDiskThatFillsAgainIsReportedAgain() {
        if (!FullDisk::isPossible())
            QSKIP("A full disk cannot be imitated here");
        const WindowDriver app;
        NoticeBar& notice = WindowDriver::storageNotice(app.window());
        for (int time = 0; time < 2; ++time) {
            {
                const FullDisk full;
                app.window().records().addResult("game", {});
                QTRY_VERIFY(notice.text().contains("no room left"));
                notice.dismiss();
            }
            QVERIFY(app.window().records().flush());
        }
    }

    void theFirstCopyKeepsTheLanguageChosenInTheSecond() {
        WindowDriver app;
        MainWindow({app.path("data"), app.path("Documents/Madang"), Language::Korean}).close();
        app.trigger("darkThemeAction");
        app.restart();
        QCOMPARE(currentLanguage(), Language::Korean);
        QVERIFY(theme().isDark);
    }

    void aPipeWithNoWriterDoesNotOutliveTheWindow() {
        WindowDriver app;
        if (!makePipe(app.path("pipe")))
            QSKIP("There are no named pipes here");
        app.window().openFile(app.path("pipe"));
        app.quit();
        QVERIFY(QThreadPool::globalInstance()->waitForDone(60'000));
    }
};

MADANG_SUITE(StorageTest)
#include "storage_test.moc"
