#include "editor/view/drawing.h"
#include "games/editor/model/map_document.h"
#include "games/editor/view/editor_page.h"
#include "games/tilt/model/tilt_game.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSpinBox>

using namespace madang;
using namespace madang::test;

class EditorPageTest : public QObject {
    Q_OBJECT

private slots:
    void mouseAndKeysBothPaint() {
        const WindowDriver app("editor");
        app.drag(0, 4);
        app.clickSpot(2, Qt::RightButton);
        app.click("brush3");
        app.press("Down Space 4 Down Space 5 Left Space Down Space Right Up Up Del");
        QCOMPARE(drawing(app), "22122/11111/11411/15111/11111");
        app.press("Ctrl+Z");
        QCOMPARE(drawing(app), "22122/11311/11411/15111/11111");
    }

    void theVerdictIsAlwaysOfTheDrawingOnScreen() {
        const WindowDriver app("editor");
        app.paste("41121/11111/11511/11111/21111");
        QTRY_COMPARE(app.text("verdict"), "Solvable in 2 moves.");
        QTRY_VERIFY(app.find<BoardWidget>().spotName(20).contains("would not change"));
        app.model<editor::MapDocument>().beginStroke({3, 0}, tilt::Cell::Empty);
        QCOMPARE(app.text("verdict"), "Checking…");
        QTRY_VERIFY(app.text("verdict").startsWith("Impossible"));
        QCOMPARE(app.find<BoardWidget>().accessibleDescription(), app.text("verdict"));
    }

    void theLongestMapChangesOnlyWallsAndIsOneUndoStep() {
        const WindowDriver app("editor");
        const QString original = "41121/11311/11511/11111/11111";
        app.paste(original);
        app.press("F4");
        auto& variants = app.find<QListView>("variants");
        QTRY_VERIFY_WITH_TIMEOUT(
            variants.model()->index(2, 0).data().toString().contains(QRegularExpression("\\d\\d moves")), 30'000);
        WindowDriver::click(*variants.viewport(), variants.visualRect(variants.model()->index(2, 0)).center());
        QTRY_VERIFY(app.text("verdict").contains(QRegularExpression("Solvable in \\d\\d+ moves")));
        QCOMPARE(drawing(app).replace('2', '1'), QString(original).replace('2', '1'));
        app.press("Ctrl+Z");
        QCOMPARE(drawing(app), original);
    }

    void aPackIsArrangedAndEveryStepUndone() {
        const WindowDriver app("editor");
        const auto& document = app.model<editor::MapDocument>();
        app.paste("412/315");
        app.press("Ctrl+D Ctrl+T F2 7 Return Ctrl+PgUp Ctrl+Shift+N Ctrl+Del Ctrl+M");
        QCOMPARE(tilt::writeMaps(document.levels()), "Title: 7\n3 4\n1 1\n5 2\n\n2 1 4\n5 1 3\n");
        app.press("Ctrl+Shift+C Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(tilt::writeMaps(document.levels()), "4 1 2\n3 1 5\n");
        QCOMPARE(QApplication::clipboard()->text(), "214/513");
    }

    void aTitleIsKeptWhileItIsTypedAndIsOneUndoStep() {
        const WindowDriver app("editor");
        const auto& document = app.model<editor::MapDocument>();
        app.press("F2 1 Space 2");
        QCOMPARE(document.level().title, "1 2");
        const QString save = app.path("data/saves/editor.json");
        QTRY_VERIFY(QFile::exists(save) && contentOf(save).contains("1 2"));
        app.press("Return F2 End 3 4 Return Ctrl+Z");
        QCOMPARE(app.find<QLineEdit>("titleEdit").text(), "1 2");
        app.press("Ctrl+Z");
        QVERIFY(!document.hasUnsavedWork());
    }

    void resizingCanBeUndone() {
        const WindowDriver app("editor");
        app.paste("412/315");
        app.find<QSpinBox>("widthBox").stepDown();
        QCOMPARE(drawing(app), "41/31");
        app.click("undoButton");
        QCOMPARE(drawing(app), "412/315");
        QCOMPARE(app.find<QSpinBox>("widthBox").value(), 3);
        app.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "4 1 2\n3 1 5\n");
    }

    void newAndOpenAskBeforeDroppingChanges() {
        const WindowDriver app("editor");
        put(app.path("a.tilt"), "14\n51");
        app.paste("41/15");
        QVERIFY(app.window().isWindowModified());
        app.press("Ctrl+N");
        app.answer("Cancel");
        QCOMPARE(drawing(app), "41/15");
        app.drop(app.path("a.tilt"));
        app.answer("Save");
        app.pickFile("kept");
        app.finishWork();
        QCOMPARE(contentOf(app.path("Documents/Madang/kept.tilt")), "4 1\n1 5\n");
        QCOMPARE(drawing(app), "14/51");
        QVERIFY(!app.window().isWindowModified());
    }

    void aBadFileNamesTheLineAndLeavesTheDrawing() {
        const WindowDriver app("editor");
        app.paste("41/15");
        put(app.path("bad.tilt"), "41\n19");
        app.drop(app.path("bad.tilt"));
        QVERIFY(app.notices().contains("Line 2, column 2"));
        QCOMPARE(drawing(app), "41/15");
    }

    void savingKeepsEveryMapAndAFailureLosesNothing() {
        const WindowDriver app("editor");
        const QByteArray original = "Title: one\n4 1\n1 5\n\nTitle: two\n1 4\n5 1\n";
        put(app.path("pack.tilt"), original);
        app.drop(app.path("pack.tilt"));
        app.clickSpot(1);
        if (FullDisk::isPossible()) {
            {
                const FullDisk full;
                app.press("Ctrl+S");
                app.finishWork();
            }
            QVERIFY(app.notices().contains("no room left"));
            QVERIFY(app.window().isWindowModified());
            QCOMPARE(contentOf(app.path("pack.tilt")), original);
        }
        app.press("Ctrl+S");
        app.finishWork();
        QCOMPARE(contentOf(app.path("pack.tilt")), "Title: one\n4 2\n1 5\n\nTitle: two\n1 4\n5 1\n");
    }

    void aSourceFileIsNeverOverwritten() {
        const WindowDriver app("editor");
        put(app.path("game.py"), "m = [[4,1],[1,5]]\nprint(m)");
        app.drop(app.path("game.py"));
        app.press("Ctrl+S Return");
        app.finishWork();
        QCOMPARE(contentOf(app.path("game.py")), "m = [[4,1],[1,5]]\nprint(m)");
        QCOMPARE(contentOf(app.path("Documents/Madang/game.tilt")), "4 1\n1 5\n\nprint(m)\n");
    }

    void tryingAMapOutDisturbsNeitherTab() {
        const WindowDriver app("tilt");
        app.model<tilt::TiltGame>().play(tilt::shippedPuzzles(tilt::Pack::Classic).first());
        app.press("Left");
        app.clickTab("editor");
        app.press("4 Space");
        QVERIFY(app.text("verdict").contains("needs a hole"));
        app.press("F5");
        QCOMPARE(app.tab(), "editor");
        app.press("5 Right Space");
        app.click("playButton");
        app.press("Right");
        QVERIFY(app.banner().contains("Perfect"));
        app.click("backButton");
        app.press("Ctrl+Z");
        QCOMPARE(drawing(app), "41111/11111/11111/11111/11111");
        app.clickTab("tilt");
        QCOMPARE(app.log(), "1. Left");
        app.more("editAction");
        app.answer("Don't save");
        QCOMPARE(drawing(app), "11311/41213/12151/11112/11113");
    }

    void aBoardShowsItsCellsAndTheyCanBePressed() {
        const WindowDriver app("editor");
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&app.find<BoardWidget>());
        QCOMPARE(board->childCount(), 25);
        board->child(7)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(board->child(7)->text(QAccessible::Name), "Row 2, column 3: Wall");
        app.press("Down");
        QCOMPARE(board->indexOfChild(board->focusChild()), 5);
    }

    void twoCopiesKeepTheirOwnDrawingsAndAddUpTheirScores() {
        WindowDriver app("editor");
        app.paste("41/15");
        {
            MainWindow second({app.path("data"), app.path("Documents/Madang")});
            QVERIFY(WindowDriver::storageNotice(second).text().contains("already running"));
            second.showPage<editor::EditorPage>([](Page& page) {
                dynamic_cast<editor::MapDocument&>(page.model()).resize({2, 3});
            });
            second.records().addResult("tilt", {});
            app.window().records().addResult("tilt", {});
        }
        app.restart();
        QCOMPARE(app.window().records().scoreOf("tilt").bestStreak, 2);
        QCOMPARE(app.model<editor::MapDocument>().map().shareCode(), "41/15");
        WindowDriver::storageNotice(app.window()).findChild<QPushButton*>()->click();
        QCOMPARE(app.model<editor::MapDocument>().map().shareCode(), "11/11/11");
    }

    void aSolutionThatWasShownEarnsNoSolidStarsByWayOfTheEditor() {
        for (const bool shownInEditor : {false, true}) {
            const WindowDriver app("tilt", Motion::Normal);
            app.press(shownInEditor ? "Ctrl+D" : "F3 Ctrl+D");
            QTRY_VERIFY(app.find<QWidget>("solutionButton").isEnabled());
            app.press(shownInEditor ? "F3 F5 Down Right Up" : "F5 Down Right Up");
            QTRY_VERIFY(app.banner().contains("with hints"));
        }
    }

    void drawingLeavesANoticeAlone() {
        const WindowDriver app("editor");
        app.paste("41\n1");
        app.press("Space Ctrl+Z");
        QVERIFY(app.notices().contains("Line 2"));
    }

    void messagesComeRightAfterTheBoardInTheTabOrder() {
        const WindowDriver app("tilt");
        app.paste("11/15"); // refused, while the lesson is still showing
        QStringList stops;
        for (int step = 0; step < 3; ++step) {
            app.press("Tab");
            stops << QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name);
        }
        QCOMPARE(stops, (QStringList{"Close", "Edit a copy", "Close"}));
        app.press("Return");
        QVERIFY(app.notices().startsWith("Drag the board") && !app.notices().contains("needs a red"));
    }
};

MADANG_SUITE(EditorPageTest)
#include "editor_page_test.moc"
