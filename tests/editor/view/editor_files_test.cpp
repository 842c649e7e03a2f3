#include "editor/view/drawing.h"
#include "games/editor/model/map_document.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QFileDialog>
#include <QLineEdit>

using namespace madang;
using namespace madang::test;

namespace {

QString open(const WindowDriver& app, const QByteArray& content) {
    put(app.path("a.tilt"), content);
    app.drop(app.path("a.tilt"));
    return app.path("a.tilt");
}

void save(const WindowDriver& app) {
    app.press("Ctrl+S");
    app.finishWork();
}

} // namespace

class EditorFilesTest : public QObject {
    Q_OBJECT

private slots:
    void anUneditedDocumentFollowsItsFileWhileRunningAndBetweenLaunches() {
        WindowDriver app("editor");
        const QString file = open(app, "41\n15");
        put(file, "14\n51");
        QTRY_COMPARE(drawing(app), "14/51");
        QVERIFY(!app.window().isWindowModified());
        app.quit();
        put(file, "45\n11");
        app.launch();
        QTRY_COMPARE(drawing(app), "45/11");
    }

    void anEditedDocumentIsOfferedBesideTheChangedFile() {
        WindowDriver app("editor");
        const QString file = open(app, "41\n15");
        app.clickSpot(1);
        app.quit();
        put(file, "14\n51");
        app.launch();
        QTRY_VERIFY(app.notices().contains("changes of your own"));
        save(app);
        app.answer("Save as a copy…");
        app.press("Return");
        app.finishWork();
        QCOMPARE(contentOf(file), "14\n51");
        QCOMPARE(contentOf(app.path("a 2.tilt")), "4 2\n1 5\n");

        app.clickSpot(2);
        put(app.path("a 2.tilt"), "45\n11");
        QTRY_VERIFY(app.notices().contains("changes of your own"));
        app.follow("Use that version");
        QTRY_COMPARE(drawing(app), "45/11");
        app.press("Ctrl+Z");
        QCOMPARE(drawing(app), "42/25");
    }

    void aDeletedFileCountsAsUnsaved() {
        const WindowDriver app("editor");
        QVERIFY(QFile::remove(open(app, "41\n15")));
        QTRY_VERIFY(app.window().isWindowModified());
        app.press("Ctrl+N");
        app.answer("Save");
        QTRY_VERIFY(QFile::exists(app.path("a.tilt")));
    }

    void notesOutliveASaveAndTheMapsThatTheyStoodBy() {
        const WindowDriver app("editor");
        const QString file = open(app, "Mine\nTitle: One\n41\n15\n\nTitle: Two\n45\n11\n\nMore to come");
        app.press("Ctrl+Del");
        app.paste("54/11");
        save(app);
        QCOMPARE(contentOf(file), "Mine\nTitle: Two\n5 4\n1 1\n\nMore to come\n");
    }

    void aLongTitleIsNotCutByEditingIt() {
        const WindowDriver app("editor");
        open(app, "Title: " + QByteArray(40'000, 'x') + "\n41\n15");
        app.press("F2 End Backspace");
        QCOMPARE(app.model<editor::MapDocument>().level().title.size(), 39'999);
    }

    void aFileThatCouldNotBeOpenedAgainIsNotWritten() {
        const WindowDriver app("editor");
        const tilt::Level huge{tilt::Map(), QString(tilt::largestMapFile / 2, 'x')};
        app.model<editor::MapDocument>().load({{tilt::Map(), "Big"}, huge, huge});
        app.press("Ctrl+S Return");
        QTRY_VERIFY_WITH_TIMEOUT(app.notices().contains("could not open such a file again"), 60'000);
        QVERIFY(!QFile::exists(app.path("Documents/Madang/Big.tilt")));
    }

    void aNameWithADotGetsItsSuffixAndTheFolderIsRemembered() {
        WindowDriver app("editor");
        put(app.path("class/Level 1.2.tilt"), "41\n15");
        app.paste("Title: a/b\n45\n11");
        app.press("Ctrl+S");
        QCOMPARE(app.find<QLineEdit>("fileNameEdit").text(), "a b.tilt");
        app.pickFile(app.path("class/Level 1.2"));
        QCOMPARE(contentOf(app.path("class/Level 1.2.tilt")), "41\n15");
        app.answer("Replace");
        QTRY_VERIFY(contentOf(app.path("class/Level 1.2.tilt")).endsWith("4 5\n1 1\n"));
        app.finishWork();
        app.restart();
        app.press("Ctrl+N Ctrl+O");
        QCOMPARE(app.find<QFileDialog>().directory().path(), app.path("class"));
    }

    void theUndoHistoryComesBackAfterARestart() {
        WindowDriver app("editor");
        open(app, "41\n15");
        app.press("Right Space Ctrl+D Ctrl+T Ctrl+Z");
        app.restart();
        app.press("Ctrl+Y");
        QCOMPARE(drawing(app), "14/52");
        app.press("Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(tilt::writeMaps(app.model<editor::MapDocument>().levels()), "4 1\n1 5\n");
        QVERIFY(!app.window().isWindowModified());
    }

    void aMisreadTitleIsNotSavedOverItsFileUnaskedAndCanBeReadAgain() {
        if (!Encoding::named("windows-949"))
            QSKIP("This Qt was built without the old Windows encodings");
        const WindowDriver app("editor");
        const QByteArray korean = "\xb9\xcc\xb7\xce\n41\n15";
        const QString file = open(app, korean);
        QVERIFY(app.notices().contains("another text encoding"));
        save(app);
        app.answer("Cancel");
        QCOMPARE(contentOf(file), korean);
        app.follow("Read as…");
        app.answer("Korean");
        QTRY_COMPARE(app.text("heading"), "미로");
        save(app);
        QCOMPARE(contentOf(file), "Title: 미로\n4 1\n1 5\n");
    }

    void whatAnotherWindowLeftIsListedBeforeItIsDeleted() {
        WindowDriver app("editor");
        const QString left = app.path("data/saves/copy-2/editor.json");
        put(left, R"({"modified":true})");
        app.restart();
        app.follow("Delete them…");
        QVERIFY(WindowDriver::allTexts(*app.dialog())
                    .join(' ')
                    .contains("Map Editor, with work that is saved nowhere else"));
        app.press("Return");
        QVERIFY(QFile::exists(left));
        app.follow("Delete them…");
        app.answer("Delete");
        QTRY_VERIFY(!QFile::exists(left));
    }

    void aChoiceOfVersionsIsNotTakenAwayByAnUndo() {
        const WindowDriver app("editor");
        put(app.path("a.tilt"), "41\n15\n");
        app.drop(app.path("a.tilt"));
        app.finishWork();
        app.press("Right Space");
        put(app.path("a.tilt"), "14\n51\n");
        QTRY_VERIFY(app.notices().contains("changes of your own"));
        app.press("Ctrl+Z Ctrl+S");
        app.finishWork();
        QVERIFY(app.dialog());
        app.letTimePass();
        QCOMPARE(app.model<editor::MapDocument>().map().shareCode(), "41/15");
    }
};

MADANG_SUITE(EditorFilesTest)
#include "editor_files_test.moc"
