#include "games/editor/model/map_document.h"
#include "support/suite.h"
#include "tilt/maps.h"

using namespace madang;
using namespace madang::test;
using editor::MapDocument;
using tilt::Cell;

class MapDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aFastStrokeLeavesNoGapsAndIsOneStep() {
        MapDocument document;
        document.beginStroke({0, 0}, Cell::Wall);
        document.continueStroke({9, 0});
        document.continueStroke({4, 0});
        document.continueStroke({4, 4});
        document.endGesture();
        QCOMPARE(document.map().shareCode(), "22222/11112/11112/11112/11112");
        document.undo();
        QVERIFY(!document.hasUnsavedWork());
        QCOMPARE(document.undoStep(), Model::Step::Nothing);
    }

    void theHoleMovesAndWipesNothingOnItsWay() {
        MapDocument document;
        document.load({{mapOf("1241/1115")}});
        document.beginStroke({0, 0}, Cell::Hole);
        QCOMPARE(document.map().shareCode(), "5241/1111");
        document.continueStroke({3, 0});
        QCOMPARE(document.map().shareCode(), "1245/1111");
    }

    void resizingBringsBackWhatItCut() {
        MapDocument document;
        document.load({{mapOf("123/451/114")}});
        document.resize({2, 2});
        QCOMPARE(document.map().shareCode(), "12/45");
        document.resize({4, 3});
        QCOMPARE(document.map().shareCode(), "1231/4511/1141");
        document.undo();
        document.undo();
        QCOMPARE(document.map().shareCode(), "123/451/114");
    }

    void undoThenRedoGivesTheSameDrawing() {
        Chance chance(1);
        MapDocument document;
        for (int round = 0; round < 500; ++round) {
            const tilt::Map before = document.map();
            if (chance.below(5) == 0) {
                document.resize({chance.between(2, 11), chance.between(2, 11)});
            } else {
                document.beginStroke({chance.below(11), chance.below(11)}, chance.pick(tilt::allCells));
                document.continueStroke({chance.below(11), chance.below(11)});
                document.endGesture();
            }
            const tilt::Map after = document.map();
            if (after == before)
                continue;
            document.undo();
            QVERIFY(document.map() == before);
            document.redo();
            QVERIFY(document.map() == after);
        }
    }
};

MADANG_SUITE(MapDocumentTest)
#include "map_document_test.moc"
