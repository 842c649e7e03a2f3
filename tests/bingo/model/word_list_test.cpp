#include "games/bingo/model/lists/word_list.h"

#include "games/bingo/model/bingo_game.h"
#include "support/mutation.h"
#include "support/suite.h"

#include <QRegularExpression>

using namespace madang;
using namespace madang::bingo;

namespace {

QString outcomeOf(const ListSource& source) {
    const WordList list = readWordList(source);
    QStringList entries;
    for (const Entry& entry : list.entries)
        entries << (entry.clue.isEmpty() ? entry.word : entry.word + '=' + entry.clue);
    return list.error ? describe(*list.error) : entries.join('|');
}

QString noticesAbout(const ListSource& source) {
    QStringList notices;
    for (const ListNotice& notice : readWordList(source).notices)
        notices << describe(notice);
    return notices.join('\n');
}

/// A build without libcsv refuses what has to be written in quotation marks.
bool readsBack(const QList<Entry>& entries) {
    const QString written = writeWordList(entries);
    const WordList again = readWordList({written});
    if (written.contains('"') && !readsQuotedCells())
        return again.error && again.error->kind == WordListError::Kind::QuotedCell;
    return !again.error && again.entries == entries;
}

} // namespace

class WordListTest : public QObject {
    Q_OBJECT

private slots:
    void aHeadingOverOneColumnIsReadAndNamed() {
        QCOMPARE(noticesAbout({"Word\napple\npear"}), "Row 1 was read, but may be a title or headings: Word");
    }

    void wordLists_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& text, const QString& expected) {
            QTest::newRow(name) << text << expected;
        };
        row("lines", "\ufeff a \r\n\r\n007\u00a0\rb\u200b", "a|007|b");
        row("one line", "苹果，梨、\"a, b\"", "苹果|梨|a, b");
        row("a row", "a\tb, c", "a|b, c");
        row("a comma in some", "Hello, world\nb", "Hello, world|b");
        row("tabs", "a\tx, y\nb", "a=x, y|b");
        row("a stray tab", "a,x\ty\nb,z\nc,z\nd,z", "a=x y|b=z|c=z|d=z");
        row("CSV", "\"a\",\"say \"\"x\"\"\"\nb,\n,\n", "a=say \"x\"|b");
        row("a title above columns", "sep=,\nFruit\na,x\nb,y", "Fruit|a=x|b=y");
        row("fenced", "```text\na\nb\n```", "a|b");
        row("a tab in a quoted cell", "a,\"x\ty\"\nb,z", "a=x y|b=z");
        row("inches", "3\" nail\tx, y\n5\" nail\tz, w", "3\" nail=x, y|5\" nail=z, w");
        row("semicolons", "a;x\nb;y", "a=x|b=y");
        row("numbered", "3. a\n4) b", "a|b");
        row("decimals", "1.5\n2.5", "1.5|2.5");
        row("numbers that skip", "1. a\n3. b", "1. a|3. b");
        row("bullets", "•\ta\n•\tb", "a|b");
        row("negative numbers", "-1\n-2", "-1|-2");
        row("a repeat from a Mac", "감\n\u1100\u1161\u11b7\nb", "감|b");
        row("an open quote", "a,x\n\"b,y\nc,z", "Line 2: A quotation mark is out of place, or never closed.");
        row("a lone clue", "a\tx\n\ty", "Line 2: This clue has no word before it.");
        row("a long word", "a\n" + QString(61, 'x'), "Line 2: A word may have at most 60 characters.");
        row("the first separator", "gehen;to go, to walk\nsehen;to see, to look",
            "gehen=to go, to walk|sehen=to see, to look");
        row("a semicolon in the clues", "a,x; y\nb,z; w", "a=x; y|b=z; w");
        row("decimal commas", "0,5;half\n0,25;quarter", "0,5=half|0,25=quarter");
        row("dashes", "a - x, y\n\"b - c\" - z", "a=x, y|b - c=z");
        row("subtraction", "9 - 2\n8  -  3", "9 - 2|8  -  3");
        row("absolute values", "|-3|\n|4|", "|-3|||4|");
        row("indented bullets", "  - a\n  - b", "a|b");
        row("Markdown", "| Term | Clue |\n|---|:--|\n| a | x |\n| b | y |", "a=x|b=y");
        row("a Chinese comma", "猫，cat\n狗，dog", "猫=cat|狗=dog");
        row("a Chinese comma in words", "好，好,x\n来，来,y", "好，好=x|来，来=y");
        row("thousands", "500\n2,500\n1,000,000", "500|2,500|1,000,000");
        row("thousands with clues", "1,000 - a\n2,000 - b", "1,000=a|2,000=b");
        row("Excel's separator", "sep=,\n1,000\n2,000", "1=000|2=000");
        row("a line of semicolons", "a; b, c; d", "a|b, c|d");
        row("a line with a wink", "a, b, c ;)", "a|b|c ;)");
        row("Quizlet", "a,x;b,\"y; z\";", "a=x|b=y; z");
        row("Quizlet with tabs", "a\tx, y;b\tz", "a=x, y|b=z");
        row("Anki", "#separator:Pipe\n#deck column:1\nZoo|a, b|x", "a, b=x");
        row("Anki's markup", "#html:true\n<i>caf&eacute;</i>[sound:c.ogg]\t1 &lt; 2<br>&#x41;&amp;lt;",
            "café=1 < 2 A&lt;");
        row("markup elsewhere", "<i>a</i>\n#b:c", "<i>a</i>|#b:c");
        row("headings", "Week 2,,\n,,\nNO.,낱말,释义\n1,a,x\n2,b,y\n3,,", "a=x|b=y");
        row("a heading that is a word", "word\nclue", "word|clue");
        row("headings further down", "a,x\nterm,뜻", "a=x|term=뜻");
        row("numbers with clues", "1,one\n2,two", "1=one|2=two");
        row("empty columns", ",a,,x\n,b,,y", "a=x|b=y");
        row("long notes", "a,," + QString(300, 'x') + "\nb,,", "a|b");
        row("marks in a column", "1.\ta\tx\n2.\tb\ty", "a=x|b=y");
        row("a tab after some marks", "1.\ta\n2. b", "a|b");
        row("joiners", "\u200dمی\u200cروم\u200c\n👩\u200d🏫\n\u200d", "می\u200cروم|👩\u200d🏫");
        row("inches in a CSV", "3\" nail,x\nb,\"y, z\"", "3\" nail=x|b=y, z");
        row("a line parted otherwise", "a\nb\n" + QString("word;").repeated(13),
            "Line 3: This line seems to be parted by “;”, but the list is not. Part every line in the same way.");
    }

    void wordLists() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        if (readsQuotedCells() || !text.contains(QRegularExpression("(^|[\n,、])\"")))
            QCOMPARE(outcomeOf({text}), expected);
        else
            QVERIFY(outcomeOf({text}).endsWith("This Madang was built without libcsv, and cannot read those."));
    }

    void eachPartOfTheReadingCanBeChosen() {
        const QString text = "Term,Clue,Hint\na,b,c\nd;e,f,";
        QCOMPARE(outcomeOf({text, {.skippedRows = 0}}), "Term=Clue|a=b|d;e=f");
        QCOMPARE(outcomeOf({text, {.wordColumn = 2, .clueColumn = 0}}), "c=a");
        QCOMPARE(outcomeOf({text, {.clueColumn = noColumn}}), "a|d;e");
        QCOMPARE(outcomeOf({text, {.wordColumn = noColumn}}), "a|b|c|d;e|f");
        QCOMPARE(outcomeOf({text, {.separator = Separator::Semicolon, .skippedRows = 1}}), "a,b,c|d=e,f,");
        QCOMPARE(outcomeOf({text, {.skippedRows = 99}}), "");
        QVERIFY(outcomeOf({text, {.wordColumn = 3}}).contains("does not have the column"));
        QCOMPARE(outcomeOf({"1,2,3\n2,4,6", {.wordColumn = noColumn}}), "1|2|3|4|6");
        QCOMPARE(outcomeOf({"a b c", {.separator = Separator::Space}}), "a|b|c");
    }

    void whatIsPassedOverIsNamed() {
        QCOMPARE(noticesAbout({"a\tx\nb\ty"}), "");
        QCOMPARE(noticesAbout({"Zoo\n#,Word,Clue\n1,a,x,p\n2,a,y,q"}),
                 "Passed over at the top: Zoo, #, Word, Clue\n"
                 "Column 1 only marks the rows, and was passed over: 1, 2\n"
                 "Column 4 was not read: p, q\nRepeats were left out: a");
        QCOMPARE(noticesAbout({"1,000\n2,000"}), "Numbers like 1,000 were kept whole.");
        QCOMPARE(noticesAbout({"Word,Who says it\na,x"}),
                 "Row 1 was read, but may be a title or headings: Word, Who says it");
        QCOMPARE(noticesAbout({"Zoo,\n,\na,x\nb,y\nc,z"}), "Row 1 was read, but may be a title or headings: Zoo");
        QCOMPARE(noticesAbout({"a,\nb,y\nc,z\nd,"}), "");
        QVERIFY(noticesAbout({"Clue,Word\nx,a\ny,b"}).endsWith("By its heading, column 2 may have the words: a, b"));
        QCOMPARE(noticesAbout({"7,a\n8,b"}), "The words in column 1 may be row numbers: 7, 8");
        QCOMPARE(noticesAbout({"a,x\nb,", {.wordColumn = 1, .clueColumn = 0}}), "Clues with no word were left out: b");
    }

    void everyStoredListReadsBack() {
        const QStringList pieces{"word",    "뜻",    "No.", "#",   "1",  "2",   "1. a",  "2. b",       "•",
                                 "- a",     ",",     "，",  "、",  ";",  "|",   "a - b", "\"",         "\"\"",
                                 "1,000",   "sep=;", "```", "<b>", "--", "a b", "&lt;",  "#html:true", "#separator:tab",
                                 "a\u00a0b"};
        Chance chance(1);
        const auto cell = [&] {
            return chance.pick(pieces) + (chance.below(4) == 0 ? chance.pick(pieces) : QString());
        };
        for (int round = 0; round < 3000; ++round) {
            QList<Entry> entries;
            const bool hasClues = chance.below(2) == 0;
            for (int left = chance.between(1, 4); left > 0; --left) {
                const QString word = cell();
                if (std::ranges::count(entries, word, &Entry::word) == 0)
                    entries.append({word, hasClues && chance.below(4) > 0 ? cell() : QString()});
            }
            QVERIFY2(readsBack(entries), qPrintable(writeWordList(entries)));
        }
    }

    void mutatedWordListsAreReadOrRefused() {
        const QByteArrayList samples{"cat,\"a pet, small\"\ndog,barks\n고양이,냥\n", "a\tb\r\nc\td\r\n",
                                     "苹果，梨、桃; x", "#html:true\n#deck column:1\nd|<b>a</b>|&#10;x\n",
                                     "1. a - x\n2. b - y"};
        Chance chance(1);
        int read = 0;
        for (int round = 0; round < 3000; ++round) {
            const WordList list =
                readWordList({decodeText(test::mutated(chance.pick(samples), "\",;|-\t\n\r a\xff", chance)).text});
            read += list.error ? 0 : 1;
            QVERIFY2(readsBack(list.entries), qPrintable(writeWordList(list.entries)));
        }
        QVERIFY(read > 1000 && read < 3000);
    }

    void theKeptListIsSavedAndKnowsWhetherItIsUsed() {
        BingoGame game(Chance(1));
        QVERIFY(!game.hasUnusedWordList() && !game.snapshot()().contains("wordList"));
        const ListSource typed{"Zoo a b c d e f g h i", {Separator::Space, 1, noColumn, noColumn}};
        game.keptList().keep(typed);
        QVERIFY(game.hasUnusedWordList());
        const Pool pool{mostCells, readWordList(typed).entries};
        game.startWith({.grid = {3}, .pool = pool, .target = 1});
        QVERIFY(!game.hasUnusedWordList());
        game.startWith({});

        BingoGame restored(Chance(2));
        restored.prepareRestore(game.snapshot()())();
        QVERIFY(restored.keptList().source() == typed && restored.hasUnusedWordList());
        Chance chance(1);
        restored.classroom().load({"Zoo", pool, dealClassCards({{3}, 2}, pool.size(), chance), 1});
        QVERIFY(!restored.hasUnusedWordList());
    }
};

MADANG_SUITE(WordListTest)
#include "word_list_test.moc"
