#include "games/bingo/view/classroom/card_sheets.h"

#include "support/printed_text.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::bingo;
using namespace madang::test;

class CardSheetsTest : public QObject {
    Q_OBJECT

private slots:
    void theLongestEntriesAreWholeOnCardsAndOnTheCallSheet() {
        Pool pool;
        for (int index = 1; index <= 9; ++index)
            pool.words.append({QString(59, 'W') + QString::number(index), QString("a long clue ").repeated(16)});
        Chance chance(1);
        const ClassSet set{QString("A title ").repeated(20), pool, dealClassCards({{3}, 1}, pool.size(), chance)};
        const Printout sheets = sheetsOf(set, {4});
        QVERIFY(isPrinted(set.title, sheets, 0));
        for (const Entry& entry : std::as_const(pool.words))
            QVERIFY(isPrinted(entry.word, sheets, 0) && isPrinted(entry.word + entry.clue, sheets, 1));
    }
};

MADANG_SUITE(CardSheetsTest)
#include "card_sheets_test.moc"
