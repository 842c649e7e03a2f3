#include "editor/view/drawing.h"
#include "games/editor/model/map_document.h"
#include "games/editor/view/map_strip.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

using namespace madang;
using namespace madang::editor;
using namespace madang::test;

namespace {

constexpr auto threeMaps = "Title: 둘\n41/15\nTitle: 초안\n41/11\nTitle: 하나\n45/11";

QString titles(const WindowDriver& app) {
    QStringList all;
    for (const tilt::Level& level : app.model<MapDocument>().levels())
        all << level.title;
    return all.join(' ');
}

} // namespace

class EditorPackTest : public QObject {
    Q_OBJECT

private slots:
    void theStripAddsReordersAndSorts() {
        const WindowDriver app("editor");
        app.paste(threeMaps);
        auto& strip = app.find<MapStrip>();
        QTRY_COMPARE(strip.model()->index(0, 0).data().toString(), "둘\n2 moves");
        QCOMPARE(strip.model()->index(1, 0).data().toString(), "초안\nNo hole");
        const auto tile = [&](int row) {
            return strip.viewport()->mapTo(&app.window(), strip.visualRect(strip.model()->index(row, 0)).center());
        };
        QWindow* window = app.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, tile(0));
        QTest::mouseMove(window, tile(2));
        QTest::mouseRelease(window, Qt::LeftButton, {}, tile(2));
        QCOMPARE(titles(app), "초안 하나 둘");
        app.more("sortAction");
        QTRY_COMPARE(titles(app), "하나 둘 초안");
        app.press("Ctrl+Z");
        QCOMPARE(titles(app), "초안 하나 둘");
        QTest::mouseClick(window, Qt::LeftButton, {}, tile(3));
        QCOMPARE(app.text("heading"), "Map 4");
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, strip.visualRect(strip.model()->index(1, 0)).center(),
                                     {});
        QApplication::sendEvent(strip.viewport(), &rightClick);
        QVERIFY(app.find<QMenu>("packMenu").isVisible());
        QCOMPARE(app.text("heading"), "하나");
    }

    void anOpenedFileIsPlayedThroughAsItsOwnPack() {
        WindowDriver app("editor");
        put(app.path("Friday.tilt"), threeMaps);
        app.drop(app.path("Friday.tilt"));
        app.finishWork();
        app.follow("Play it");
        QCOMPARE(app.text("place"), "Friday · 1 of 3");
        app.press("Right Down");
        app.restart();
        app.press("Return");
        QCOMPARE(app.text("heading"), "하나");
        app.press("Right Return");
        QCOMPARE(app.tab(), "editor");
    }

    void aCopiedPackPastesWhole() {
        const WindowDriver app("editor");
        app.paste(threeMaps);
        const QList<tilt::Level> pack = app.model<MapDocument>().levels();
        app.click("shareButton");
        app.click("textButton");
        app.answer("Copy");
        QVERIFY(app.notices().startsWith("Copied 3 maps"));
        QVERIFY(*tilt::readMaps(QApplication::clipboard()->text()) == pack);
    }

    void selectMovesByMouseAndSparesWhatItPassesOver() {
        const WindowDriver app("editor");
        app.paste("4211/1311/1115");
        app.press("6");
        app.drag(0, 2);
        QCOMPARE(drawing(app), "1241/1311/1115");
        app.press("Esc");
        app.drag(0, 5);
        app.drag(0, 4);
        QCOMPARE(drawing(app), "1141/1211/1315");
        app.press("Ctrl+Z");
        QCOMPARE(drawing(app), "1241/1311/1115");
    }

    void selectWorksByKeyboard() {
        const WindowDriver app("editor");
        app.paste("4211/1311/1115");
        app.press("6 Space Right Right Space");
        QCOMPARE(drawing(app), "1241/1311/1115");
        app.press("Shift+Left Ctrl+C Ctrl+T");
        QCOMPARE(drawing(app), "1211/1411/1115");
        app.press("Delete");
        QCOMPARE(drawing(app), "1111/1311/1115");
        app.press("Down Down Right Ctrl+V");
        QCOMPARE(drawing(app), "1111/1311/1124");
    }

    void aRightClickDoesNotEndALeftStroke() {
        const WindowDriver app("editor");
        auto& board = app.find<BoardWidget>();
        QWindow* window = app.window().windowHandle();
        const auto at = [&](int spot) { return board.mapTo(&app.window(), board.spotGeometry(spot).center()); };
        QTest::mousePress(window, Qt::LeftButton, {}, at(0));
        QMouseEvent press(QEvent::MouseButtonPress, board.spotGeometry(0).center(), {}, Qt::RightButton,
                          Qt::LeftButton | Qt::RightButton, {});
        QMouseEvent release(QEvent::MouseButtonRelease, board.spotGeometry(0).center(), {}, Qt::RightButton,
                            Qt::LeftButton, {});
        QApplication::sendEvent(&board, &press);
        QApplication::sendEvent(&board, &release);
        QTest::mouseMove(window, at(2));
        QTest::mouseRelease(window, Qt::LeftButton, {}, at(2));
        QVERIFY(drawing(app).startsWith("22211/"));
    }

    void aVariantReplacesNothingUntilItIsChosen() {
        const WindowDriver app("editor");
        const QString start = "41121/11111/11511/11111/11111";
        app.paste(start);
        QTRY_COMPARE(app.text("verdict"), "Solvable in 2 moves.");
        app.click("difficultyButton");
        auto& variants = app.find<tilt::LevelList>("variants");
        QTRY_COMPARE_WITH_TIMEOUT(variants.model()->rowCount(), 3, 60'000);
        QCOMPARE(drawing(app), start);
        app.click("variants");
        QTRY_VERIFY(app.text("verdict").contains(QRegularExpression("in [5-8] moves")));
        app.press("Ctrl+Z");
        QCOMPARE(drawing(app), start);

        app.paste("45/11");
        app.press("F6");
        QTRY_VERIFY(app.find<QWidget>("freeButton").isVisible());
    }

    void aWorksheetHasItsAnswerKeyOnAPageOfItsOwn() {
        const WindowDriver app("editor");
        app.paste(threeMaps);
        app.press("Ctrl+P");
        QTRY_COMPARE(app.text("status"), "1 map with no solution will be left out.");
        app.choose("perPageBox", 0);
        app.answer("Save as PDF…");
        app.pickFile(app.path("sheet"));
        app.finishWork();
        QCOMPARE(contentOf(app.path("sheet.pdf")).count("/Type /Page\n"), 3);
    }

    void aWebPageLeavesOutDraftsAndOpensAsAPack() {
        const WindowDriver app("editor");
        app.paste("Title: </script>%3 골목\n41/15\nTitle: Draft\n41/11\nTitle: Third\n14/51");
        app.click("shareButton");
        QVERIFY(WindowDriver::allTexts(*app.dialog()).join(' ').contains("1 unfinished map will be left out"));
        app.answer("Save…");
        app.pickFile(app.path("pack.html"));
        app.finishWork();
        const QList<tilt::Level> all = app.model<MapDocument>().levels();
        QVERIFY(*tilt::readMapFile(app.path("pack.html")) == (QList{all[0], all[2]}));
        QVERIFY(tilt::readMapBytes(contentOf(app.path("pack.html")).replace("41/15", "41/1")).maps.error().kind ==
                tilt::MapError::Kind::DamagedPage);
        app.press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->text(), app.model<MapDocument>().map().shareCode());
    }

    void picturesAreSavedAndCopied() {
        const WindowDriver app("editor");
        app.paste("Title: <b>&\n41/15");
        for (const char* name : {"map.png", "map.svg"}) {
            app.click("shareButton");
            app.click("pictureButton");
            app.answer("Save…");
            app.pickFile(app.path(name));
            app.finishWork();
            const QImage picture(app.path(name));
            QCOMPARE(picture.pixelColor(picture.width() * 7 / 10, picture.height() * 2 / 3).lightness() / 80,
                     0); // the hole
        }
        app.click("shareButton");
        app.click("pictureButton");
        app.answer("Copy picture");
        QCOMPARE(QApplication::clipboard()->image().size(), QImage(app.path("map.png")).size());
    }
};

MADANG_SUITE(EditorPackTest)
#include "editor_pack_test.moc"
