#include "games/editor/view/sharing/worksheet.h"

#include "support/printed_text.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::editor;
using namespace madang::test;

class WorksheetTest : public QObject {
    Q_OBJECT

private slots:
    void aLongTitleIsWholeOnTheSheetAndInTheKey() {
        const QString title = QString("A long title ").repeated(8) + "with an end";
        const Printout sheets =
            worksheetOf("Pack", {{tilt::Map(), title, QList<tilt::Direction>(3)}}, MapsPerPage::Six);
        QVERIFY(isPrinted(title, sheets, 0) && isPrinted(title, sheets, 1));
    }
};

MADANG_SUITE(WorksheetTest)
#include "worksheet_test.moc"
