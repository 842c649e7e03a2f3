#include "games/bingo/model/bingo_game.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

using namespace madang;
using namespace madang::bingo;
using namespace madang::test;

namespace {

constexpr auto nineWords = "a\nb\nc\nd\ne\nf\ng\nh\ni\u00a0j";

/// From the dialog that this button opens, with the smallest cards and no words yet.
void openListFrom(const WindowDriver& app, const QString& button) {
    app.click(button);
    app.choose("sizeBox", 0);
    app.choose("poolBox", 1);
}

QString typedList(const WindowDriver& app) {
    return app.find<QPlainTextEdit>("text").document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

/// The table's rows, with brackets around what is struck out.
QString previewOf(const WindowDriver& app) {
    const QAbstractItemModel& table = *app.find<QTableView>("preview").model();
    QStringList rows;
    for (int row = 0; row < table.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < table.columnCount(); ++column) {
            const QModelIndex cell = table.index(row, column);
            const QString text = cell.data().toString();
            cells << (cell.data(Qt::FontRole).value<QFont>().strikeOut() ? '[' + text + ']' : text);
        }
        rows << cells.join(' ');
    }
    return rows.join('/');
}

} // namespace

class WordListDialogTest : public QObject {
    Q_OBJECT

private slots:
    void theTableFollowsEachChoiceUntilAnotherListIsPasted() {
        const WindowDriver app("bingo");
        openListFrom(app, "classButton");
        app.paste("Word,Clue,Note\na,b,c;d");
        QCOMPARE(previewOf(app), "[Word] [Clue] [Note]/a b [c;d]");
        QVERIFY(app.text("wordsNotices").contains("Column 3 was not read: c;d"));
        app.press("Alt+W Down");
        QCOMPARE(previewOf(app), "[Word] [Clue] [Note]/a b [c;d]");
        QCOMPARE(app.find<QTableView>("preview").model()->headerData(0, Qt::Horizontal), "Clue");
        app.press("End Alt+R Down");
        QCOMPARE(previewOf(app), "Word Clue Note/a b c;d");
        app.choose("separatorBox", static_cast<int>(Separator::Semicolon));
        QCOMPARE(previewOf(app), "Word,Clue,Note /a,b,c d");
        app.click("text");
        app.press("Ctrl+A");
        app.paste("Term|Hint\nx|y");
        QCOMPARE(previewOf(app), "[Term] [Hint]/x y");
    }

    void aListSurvivesEscAndARestartWithItsChoices() {
        WindowDriver app("bingo");
        openListFrom(app, "newButton");
        app.paste("Zoo\na\nb");
        app.press("Alt+R Up Esc Esc");
        QVERIFY(app.model<BingoGame>().hasUnusedWordList());
        app.restart();
        openListFrom(app, "classButton");
        QCOMPARE(previewOf(app), "[Zoo]/a/b");
    }

    void aListThatWasAcceptedAndLookedAtAgainSurvivesEsc() {
        const WindowDriver app("bingo");
        openListFrom(app, "classButton");
        const QString typed = QString(nineWords) + '\n';
        app.paste(typed);
        app.answer("Use these words");
        app.click("wordsButton");
        app.press("Esc Esc");
        QCOMPARE(app.model<BingoGame>().keptList().source().text, typed);
    }

    void aListSurvivesAGameWithNumbers() {
        const WindowDriver app("bingo");
        openListFrom(app, "newButton");
        app.paste(nineWords);
        app.answer("Use these words");
        app.answer("Start");
        QVERIFY(!app.model<BingoGame>().hasUnusedWordList());
        app.click("newButton");
        app.choose("poolBox", 0);
        app.answer("Start");
        openListFrom(app, "newButton");
        QCOMPARE(typedList(app), nineWords);
    }

    void aListThatWasCancelledIsOfferedBesideTheWordsOfTheSet() {
        const WindowDriver app("bingo");
        openListFrom(app, "classButton");
        app.paste(nineWords);
        app.answer("Use these words");
        app.answer("Make the cards");
        app.click("editSetButton");
        app.click("wordsButton");
        const QString other = QString(nineWords).toUpper();
        app.paste(other);
        app.answer("Use these words");
        app.answer("Make the cards");
        app.answer("Cancel");
        QVERIFY(app.model<BingoGame>().hasUnusedWordList());

        app.click("editSetButton");
        app.click("wordsButton");
        QCOMPARE(typedList(app).trimmed(), nineWords);
        app.click("lastListButton");
        QCOMPARE(typedList(app), other);
    }

    void madangsOwnListsAreNotKeptAndPushNothingOut() {
        const WindowDriver app("bingo");
        openListFrom(app, "classButton");
        app.answer("Fruit");
        app.press("x Backspace");
        QVERIFY(!app.model<BingoGame>().hasUnusedWordList() && !app.find<QPushButton>("lastListButton").isVisible());
        app.press("Ctrl+A");
        app.paste(nineWords);
        app.answer("Animals");
        app.answer("Times tables");
        QCOMPARE(app.model<BingoGame>().keptList().source().text, nineWords);
        app.click("lastListButton");
        QCOMPARE(typedList(app), nineWords);
    }
};

MADANG_SUITE(WordListDialogTest)
#include "word_list_dialog_test.moc"
