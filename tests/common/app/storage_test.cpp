#include "common/support/window_driver.h"
#include "core/json.h"
#include "games/editor/model/map_document.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QPushButton>
#include <QTreeWidget>

using namespace madang;
using namespace madang::test;

namespace {

constexpr auto fixtures = FIXTURE_FOLDER "/version-1/";

void launchWithFixtures(WindowDriver& app) {
    app.quit();
    for (QDirIterator files(fixtures, {"*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        put(app.path("data/" + QDir(fixtures).relativeFilePath(path)), contentOf(path));
    }
    app.launch();
}

NoticeBar& storageNotice(const QWidget& window) {
    return *window.findChild<QWidget*>("central")->findChild<NoticeBar*>("notice", Qt::FindDirectChildrenOnly);
}

/// The window must say this, and nothing after it.
void expectOneMessage(const WindowDriver& app, const QString& words) {
    for (const PageEntry& entry : allPages()) {
        app.clickTab(entry.id);
        app.press("Space Down");
    }
    NoticeBar& notice = storageNotice(app.window());
    QTRY_VERIFY(notice.text().contains(words));
    notice.findChild<QPushButton*>()->click();
    QVERIFY(notice.isHidden());
    app.clickTab("tilt");
    QCOMPARE(app.log(), "1. Down");
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    /// These files were written by the first release. They must never change, and every later release must open them.
    void whatVersion1StoredOpensWhole() {
        WindowDriver app;
        launchWithFixtures(app);
        QStringList shown;
        for (const PageEntry& entry : allPages()) {
            app.clickTab(entry.id);
            const auto* log = app.page().findChild<QWidget*>("log");
            shown << app.text("heading") + ": " + (log ? app.log().section('\n', -1) : app.text("subheading"));
        }
        QCOMPARE(shown.join('\n'), QString::fromUtf8(contentOf(QString(fixtures) + "expected.txt")).trimmed());
        QVERIFY(storageNotice(app.window()).isHidden());
        QCOMPARE(app.window().records().scoreOf("tilt").won, 1);
        QCOMPARE(app.window().records().bestSolve("11311/41213/12151/11112/11113")->stars(), 3);
        QCOMPARE(tilt::readMapFile(QString(fixtures) + "maps.tilt")->last().title, "골목 小巷");
    }

    void aScrambledSaveIsRefusedOrPlayable() {
        WindowDriver app;
        launchWithFixtures(app);
        Chance chance(1);
        for (const PageEntry& entry : allPages()) {
            app.clickTab(entry.id);
            const QByteArray whole = contentOf(QString(fixtures) + "saves/" + entry.id + ".json");
            int refused = 0;
            for (int round = 0; round < 60; ++round) {
                QByteArray bytes = whole;
                for (int edits = 0; edits < 2;) { // digits, because anything else seldom leaves valid JSON
                    if (char& byte = bytes[chance.below(static_cast<int>(bytes.size()))];
                        std::isdigit(static_cast<uchar>(byte)) != 0) {
                        byte = static_cast<char>('0' + chance.below(10));
                        ++edits;
                    }
                }
                try {
                    app.page().model().prepareRestore(QJsonDocument::fromJson(bytes).object())();
                    app.press("Down Return");
                } catch (const json::Damaged&) {
                    ++refused;
                }
            }
            QVERIFY2(refused > 0, qPrintable(entry.id));
        }
    }

    void aHomeThatCannotBeWrittenGetsOneMessage() {
        WindowDriver app;
        app.quit();
        QVERIFY(QDir(app.path("data")).removeRecursively());
        put(app.path("data"), "a file in the folder's way stops root too");
        app.launch();
        app.trigger("noAnimationAction");
        expectOneMessage(app, "read-only");
    }

    void aFullDiskGetsOneMessage() {
        if (!FullDisk::isPossible())
            QSKIP("A full disk cannot be imitated here");
        const WindowDriver app;
        const FullDisk full;
        expectOneMessage(app, "no room left");
    }

    void twoCopiesKeepTheirOwnDrawingsAndAddUpTheirScores() {
        WindowDriver app("editor");
        app.paste("41/15");
        {
            MainWindow second({app.path("data"), app.path("Documents/Madang")});
            QVERIFY(storageNotice(second).text().contains("already running"));
            second.showPage("editor", [](GamePage& page) {
                dynamic_cast<editor::MapDocument&>(page.model()).resize({2, 3});
            });
            second.records().addResult("bingo", {});
            app.window().records().addResult("bingo", {});
        }
        app.restart();
        QCOMPARE(app.window().records().scoreOf("bingo").bestStreak, 2);
        QCOMPARE(app.model<editor::MapDocument>().map().shareCode(), "41/15");
        storageNotice(app.window()).findChild<QPushButton*>()->click();
        QCOMPARE(app.model<editor::MapDocument>().map().shareCode(), "11/11/11");
    }

    void aGameCountsOnceAndResetAsksFirst() {
        const WindowDriver app;
        app.press("Down Right Up Ctrl+Z Up Ctrl+I");
        const auto played = [&] { return app.find<QTreeWidget>("scores").topLevelItem(0)->text(1); };
        QCOMPARE(played(), "1");
        app.answer("Reset…");
        app.press("Return");
        QCOMPARE(played(), "1");
        app.answer("Reset…");
        app.answer("Reset");
        QCOMPARE(played(), "0");
    }
};

QTEST_MAIN(StorageTest)
#include "storage_test.moc"
