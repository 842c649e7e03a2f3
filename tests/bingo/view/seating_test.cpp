#include "support/people.h"
#include "support/suite.h"

#include <QComboBox>
#include <QScrollArea>

using namespace madang;
using namespace madang::test;

class BingoSeatingTest : public QObject {
    Q_OBJECT

private slots:
    void twoPeopleAreSeatedByNameAndTheirLeadIsKept() {
        const WindowDriver app("bingo");
        addPeople(app, {"Mina", "Jun"});
        app.press("Ctrl+N");
        auto* second = app.dialog()->findChild<QWidget*>("seat1")->findChild<QComboBox*>("controlBox");
        second->setCurrentText("Jun");
        app.answer("Start");
        // A number that is typed while a line is being shown only hurries that, so there are two rounds.
        for (int tries = 0; tries < 50 && app.banner().isEmpty(); ++tries)
            app.press(QString::number(tries % 25 + 1).split("", Qt::SkipEmptyParts).join(' ') + " Return");
        QVERIFY2(app.banner().contains("Mina") && app.banner().contains("Jun"),
                 qPrintable(app.notices() + app.text("heading") + app.log()));
        QTRY_COMPARE(app.window().records().scoreOf("bingo").played(), 1);
        const bool isDraw = !app.banner().contains("won");
        app.click("person1");
        QCOMPARE(app.window().records().scoreOf("bingo").played(), 1);
        app.press("Ctrl+I");
        QVERIFY(isDraw || app.text("leads").endsWith("1 to 0"));
        app.press("Esc Ctrl+N");
        QVERIFY(app.dialog()->findChild<QScrollArea*>("scroller")->height() > 200);
    }
};

MADANG_SUITE(BingoSeatingTest)
#include "seating_test.moc"
