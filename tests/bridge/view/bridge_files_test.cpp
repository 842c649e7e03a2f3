#include "games/bridge/model/bridge_model.h"
#include "games/bridge/view/paper/hand_records.h"
#include "support/printed_text.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <QPrinter>
#include <QSignalSpy>

#include <thread>

using namespace madang;
using namespace madang::test;
using bridge::BridgeModel;

namespace {

QByteArray goodBoard() {
    return "[Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -\"]\n";
}

QString open(const WindowDriver& app, const QByteArray& content) {
    put(app.path("a.pbn"), content);
    app.drop(app.path("a.pbn"));
    app.finishWork();
    return app.path("a.pbn");
}

void deal(const WindowDriver& app, int boards, const QString& event = {}) {
    app.model<BridgeModel>().dealer().deal({boards, event});
    app.finishWork();
}

void writeNote(const WindowDriver& app, const QString& note) {
    app.model<BridgeModel>().document().editBoard([&](bridge::Board& board) { board.record.note = note; });
}

bool asks(const QString& question) {
    return WindowDriver::dialog() && WindowDriver::allTexts(*WindowDriver::dialog()).join(' ').contains(question);
}

} // namespace

class BridgeFilesTest : public QObject {
    Q_OBJECT

private slots:
    void whatASaveWouldDropIsAskedAbout() {
        for (const char* more :
             {"[ScoreIMP \"NS 2\"]\n", "[OptimumPlayTable \"S;H\"]\n", "[OptimumScore \"NS 50\"]\n"}) {
            const WindowDriver app("bridge");
            app.press("F2");
            const QString file = open(app, goodBoard() + more);
            app.press("Ctrl+S");
            app.finishWork();
            QCOMPARE(contentOf(file), goodBoard() + more);
            app.answer("Save anyway");
            QTRY_VERIFY(contentOf(file).startsWith("% PBN 2.1"));
        }
    }

    void aSetWithANoteIsAskedAboutAndOneThatWasOnlyDealtIsNot() {
        const WindowDriver app("bridge");
        app.press("F2");
        deal(app, 3);
        open(app, goodBoard());
        QVERIFY(!app.dialog());
        writeNote(app, "Count the trumps");
        for (const char* keys : {"Ctrl+N", "Ctrl+V"}) {
            QApplication::clipboard()->setText(goodBoard());
            app.press(keys);
            QVERIFY(asks("Save the changes"));
            app.answer("Cancel");
        }
        app.press("Ctrl+Z Ctrl+Z");
        QVERIFY(asks("Go back to the earlier set?"));
        app.answer("Cancel");
        app.press("Ctrl+Y");
        QCOMPARE(app.model<BridgeModel>().document().board()->record.note, "Count the trumps");
    }

    void aSaveThatWaitsForTheAnalysisGoesOnDuringPlayAndShowsIt() {
        const WindowDriver app("bridge");
        if (!app.model<BridgeModel>().analysis().canAnalyse())
            QSKIP("This build has no DDS");
        open(app, goodBoard().repeated(100));
        // No events are processed from here to the check, so the analysis cannot have ended.
        app.model<BridgeModel>().preferences().setOption(&bridge::Options::analyses, false);
        bool isSaved = false;
        app.model<BridgeModel>().document().editBoards(0, 99,
                                                       [](bridge::Board& board, int) { board.analysis.reset(); });
        app.model<BridgeModel>().analysis().analyseAllThen([&] { isSaved = true; });
        app.find<QAction>("playAction").trigger();
        QVERIFY(app.notices().startsWith("Analysing before saving or printing: 0 of 100"));
        QVERIFY(!app.window().close());
        QVERIFY(app.notices().contains("finished saving or printing. Analysing before"));
        QTRY_VERIFY_WITH_TIMEOUT(isSaved && !app.window().isVisible(), 300'000);
    }

    void aSetIsWrittenTenTimesAtMostWhileItIsAnalysed() {
        bridge::SetDocument document;
        document.load(*bridge::readBoards(QString(goodBoard().repeated(1000))), bridge::Into::NewSet);
        const QSignalSpy writes(&document, &Storable::changed);
        for (int index = 0; index < 1000; ++index)
            document.setAnalysis(index, {});
        QCOMPARE(writes.size(), 10);
    }

    void openKeepsItsFolderThoughAPdfWentElsewhere() {
        WindowDriver app("bridge");
        app.press("F2");
        deal(app, 1);
        put(app.path("lessons/other"), "");
        put(app.path("handouts/other"), "");
        app.press("Ctrl+S");
        app.pickFile(app.path("lessons/a.pbn"));
        app.finishWork();
        app.press("Ctrl+Shift+P");
        if (app.model<BridgeModel>().analysis().canAnalyse())
            app.answer("Go on without");
        app.pickFile(app.path("handouts/a.pdf"));
        app.finishWork();
        app.restart();
        app.press("Ctrl+O");
        QCOMPARE(qobject_cast<QFileDialog*>(app.dialog())->directory().dirName(), "lessons");
        QCOMPARE(app.page().folder(Page::Folder::Exports), app.path("handouts"));
    }

    void savingDuringTheAnalysisAsksFirst() {
        const WindowDriver app("bridge");
        if (!app.model<BridgeModel>().analysis().canAnalyse())
            QSKIP("This build has no DDS");
        deal(app, 1000);
        app.press("Ctrl+S");
        QVERIFY(WindowDriver::allTexts(*app.dialog()).join(' ').contains("Analyse the boards first?"));
    }

    void theChosenTypeIsWrittenWhateverDotsTheNameHas() {
        const WindowDriver app("bridge");
        app.press("F2");
        deal(app, 1, "Club night");
        app.press("Ctrl+S");
        auto& name = app.find<QLineEdit>("fileNameEdit");
        QCOMPARE(name.text(), "Club night.pbn");
        name.selectAll();
        QTest::keyClicks(&name, "Club 2026.12.25");
        app.choose("fileTypeCombo", 1);
        name.setFocus();
        app.press("Return");
        app.finishWork();
        app.answer("Save anyway"); // LIN has no place for the event
        app.finishWork();
        QVERIFY(contentOf(app.path("Documents/Madang/Club 2026.12.25.lin")).startsWith("qx|o1|md|"));
    }

    void aChangedFileIsReadAgainAndEarlierSetsOutliveARestart() {
        WindowDriver app("bridge");
        const QString file = open(app, goodBoard());
        put(file, goodBoard() + goodBoard());
        QTRY_COMPARE(app.model<BridgeModel>().document().boards().size(), 2);
        deal(app, 3);
        app.restart();
        app.press("Ctrl+Z");
        QCOMPARE(app.window().windowTitle(), "a.pbn[*] – Madang");
        app.press("Ctrl+Z");
        QCOMPARE(app.model<BridgeModel>().document().boards().size(), 1);
        QVERIFY(app.window().isWindowModified());
    }

    void aLongEventIsSavedOnce() {
        const WindowDriver app("bridge");
        open(app, "[Event \"##" + QByteArray(10'000, 'x') + "\"]" + goodBoard().repeated(50));
        QCOMPARE(QJsonDocument(app.page().model().snapshot()()).toJson().count(QByteArray(10'000, 'x')), 1);
    }

    void aPdfIsFinishedThoughBoardsArePastedAndTheWindowIsClosed() {
        const WindowDriver app("bridge");
        deal(app, 1000);
        app.press("Ctrl+Shift+P");
        if (app.model<BridgeModel>().analysis().canAnalyse())
            app.answer("Go on without");
        app.find<QLineEdit>("fileNameEdit").setText("all");
        app.dialog()->accept(); // no events are processed from here on, so the export cannot have ended
        QApplication::clipboard()->setText(goodBoard());
        app.find<QAction>("pasteAction").trigger();
        QVERIFY(!app.window().close());
        QTRY_VERIFY_WITH_TIMEOUT(!app.window().isVisible(), 300'000);
        QCOMPARE(contentOf(app.path("Documents/Madang/all.pdf")).count("/Type /Page\n"), 56);
    }

    void aStoppedPrintSendsNothingAndEachEventHasItsOwnPage() {
        const QTemporaryDir folder;
        const QList<bridge::Board> boards =
            bridge::readBoards(QString("[Event \"A\"]" + goodBoard() + "\n[Event \"B\"]" + goodBoard()))->boards;
        const Printout records = printoutOf(boards, {});
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(folder.filePath("out.pdf"));
        QVERIFY(!printWhole(printer, records, [](int page) { return page == 0; }));
        QVERIFY(!QFile::exists(folder.filePath("out.pdf")));
        QVERIFY(printWhole(printer, records, [](int) { return true; }));
        QCOMPARE(contentOf(folder.filePath("out.pdf")).count("/Type /Page\n"), 2);
    }

    void quittingOnAFullDiskAsksAboutTheSet() {
        if (!FullDisk::isPossible())
            QSKIP("A full disk cannot be imitated here");
        const WindowDriver app("bridge");
        const FullDisk full;
        deal(app, 1);
        writeNote(app, "Lead a trump");
        QVERIFY(!app.window().close());
        QVERIFY(WindowDriver::allTexts(*app.dialog()).join(' ').contains("lose your unsaved work"));
    }

    void theNoticeOfSkippedBoardsOutlastsAPageTurn() {
        const WindowDriver app("bridge");
        open(app, goodBoard() + goodBoard() + "[Deal \"N:AA... - - -\"]");
        app.press("PgDown");
        QVERIFY(app.notices().contains("was skipped"));
    }

    void whatAReaderLeavesOutIsNamed() {
        const WindowDriver app("bridge");
        open(app, goodBoard() + "{oops");
        QVERIFY(app.notices().contains("never closed"));
    }

    void aLongNoteHasAPageToItself() {
        QList<bridge::Board> boards = bridge::readBoards(QString(goodBoard().repeated(4)))->boards;
        bridge::Options options;
        options.layout = bridge::PaperLayout::Teaching;
        QCOMPARE(printoutOf(boards, options).pageCount, 2);
        boards[1].record.note = QString("A line\n").repeated(14);
        QCOMPARE(printoutOf(boards, options).pageCount, 3);
        QVERIFY(isPrinted(boards[1].record.note, printoutOf(boards, options), 1));
    }

    void aPipeIsReadOnceAndWhole() {
        const WindowDriver app;
        if (!makePipe(app.path("pipe")))
            QSKIP("There are no named pipes here");
        app.window().openFileInItsHome(app.path("pipe"));
        const std::jthread writer([path = app.path("pipe")] {
            QFile pipe(path);
            if (pipe.open(QIODevice::WriteOnly))
                pipe.write(goodBoard().repeated(1000));
        });
        QTRY_COMPARE(app.tab(), "bridge");
        QTRY_COMPARE(app.model<BridgeModel>().document().boards().size(), 1000);
    }
};

MADANG_SUITE(BridgeFilesTest)
#include "bridge_files_test.moc"
