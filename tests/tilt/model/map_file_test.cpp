#include "games/tilt/model/maps/map_file.h"
#include "games/tilt/model/search/solver.h"
#include "support/disk.h"
#include "support/suite.h"
#include "tilt/maps.h"

#include <QStringEncoder>

using namespace madang;
using namespace madang::test;
using namespace madang::tilt;

namespace {

/// "title=code" for each map, or the error.
QString summary(const MapsRead& read) {
    if (!read)
        return describe(read.error());
    QStringList maps;
    for (const Level& level : *read)
        maps << (level.title.isEmpty() ? "" : level.title + '=') + level.map.shareCode();
    return maps.join(' ');
}

void row(const char* name, const QString& text, const QString& expected = "412/315") {
    QTest::newRow(name) << text << expected;
}

} // namespace

class MapFileTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        row("spaces", "4 1 2\n3 1 5\n");
        row("packed", "412\n315");
        row("no-break spaces", "4\u00a01\u00a02\n3\u20031\u30005\n\u00a0\n");
        row("commas and CRLF", "4,1,2\r\n3,1,5\r\n,,\r\n");
        row("quoted", "\"4\";\"1\";\"2\"\r'3';“1”;5");
        row("full width", "４，１，２\u2028３、１；５");
        row("invisible", "\ufeff4\u200b1\u00ad2\u200e\n315");
        row("share code", " 412/315 ");
        row("python", "tilt = [[4,1,2],[3,1,5]]  # my map");
        row("numpy", "np.array([[4, 1, 2],\n          [3, 1, 5]])");
        row("C", "int map[2][3] = {\n  {4,1,2}, // top\n  {3,1,5}\n};");
        row("Java", "int[][] m = new int[][]{{4,1,2},{3,1,5}};");
        row("pretty JSON", "[\n [\n  4,\n  1,\n  2\n ],\n [\n  3,\n  1,\n  5\n ]\n]");
        row("list of maps", "[[[4,1],[1,5]],[[1,4],[5,1]]]", "41/15 14/51");
        row("code fence", "```\n412\n315\n```");
        row("double spaced", "4 1 2\n\n3 1 5\n\n");
        row("double spaced maps", "41\n\n15\n\n\n\n14\n\n51\n\nLast\n\n45\n\n11", "41/15 14/51 Last=45/11");
        row("two maps", "41\n15\n\n14\n51\n", "41/15 14/51");
        row("share codes", "41/15\n14/51\n", "41/15 14/51");
        row("titles", "Level 12\n412\n315\n第3关\n412\n315\n\n#12\n4 1\n1 5",
            "Level 12=412/315 第3关=412/315 #12=41/15");
        row("title with brackets", "Level (12)\n412\n315\n[Easy] one\n412\n315",
            "Level (12)=412/315 [Easy] one=412/315");
        row("tagged title", "Title: 4 1 2\nby me\n412\n315", "4 1 2=412/315");
        row("spreadsheet title", "\"Up, down\",,\n4,1,2\n3,1,5", "Up, down=412/315");
        row("words below", "412\n315\nHave fun!\n");
        row("a share code in chat", "[12:30] Mina: try 412/315, it's fun\nme: ok");
        row("a fraction in a title", "Quiz 14/25\n412\n315", "Quiz 14/25=412/315");
        row("decimals", "4.0,1.0,2.0\n3.00,1.00,5.00");
        row("decimal commas", "4,0;1,0;2,0\n3,0;1,0;5,0");
        row("a draft", "11\n11", "11/11");

        const QString stray = " is not a cell. Cells are the digits 1 to 5.";
        row("a bad digit", "412\n375", "Line 2, column 2: “7”" + stray);
        row("stray in the first row", "l 1 2\n3 1 5\n1 1 1", "Line 1, column 1: “l”" + stray);
        row("stray in the middle", "412\n111\n3x5\n111\n111", "Line 3, column 2: “x”" + stray);
        row("stray in the last row", "4 1 2\n3 1 5\n1 1 1.", "Line 3, column 6: “.”" + stray);
        row("stray when double spaced", "412\n\n315\n\n1l1", "Line 5, column 2: “l”" + stray);
        row("words beside a row", "4 1 2 top\n3 1 5\n1 1 1", "Line 1, column 7: “t”" + stray);
        row("stray in a share code", "41/15\n4l2/315", "Line 2, column 2: “l”" + stray);
        row("stray in a list", "m = [[4,1],[x,5]]", "Line 1, column 13: “x”" + stray);
        row("odd separators", "4|1|2\n3|1|5", "Line 1, column 2: “|”" + stray);
        row("a short row", "412\n31\n111", "Line 2: This row has 2 cell(s), but the map is 3 wide.");
        row("a short first row", "41\n315\n111", "Line 1: This row has 2 cell(s), but the map is 3 wide.");
        row("too wide", "411111111115\n111111111111", "Line 1: This row has 12 cell(s). A map is 2 to 11 cells wide.");
        row("one row", "\n415", "Line 2: This map has 1 row(s). A map has 2 to 11 rows.");
        row("too tall", QString("11\n").repeated(12), "Line 1: This map has 12 row(s). A map has 2 to 11 rows.");
        row("a real decimal", "4.0,1.5,2.0\n3.0,1.0,5.0", "Line 1, column 6: “.”" + stray);
        row("a broken share code beside chat", "try 412/315\n4l2/315", "Line 2, column 2: “l”" + stray);
        row("nothing", "hello", "There is no map in it. A map is rows of the digits 1 to 5.");
    }

    void reads() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(summary(readMaps(text)), expected);
    }

    void limits() {
        QCOMPARE(readMaps(QString("45\n11\n\n").repeated(mostMapsInFile))->size(), mostMapsInFile);
        QCOMPARE(readMaps(QString("45\n11\n\n").repeated(mostMapsInFile + 1)).error().kind,
                 MapError::Kind::TooManyMaps);
        QCOMPARE(readMaps("45\n11" + QString(largestMapFile, ' ')).error().file.kind, FileError::Kind::TooLarge);
    }

    void writingThenReadingGivesTheSameMaps() {
        const QStringList titles{"",   "1 2 3",      "41/15",  "[[1,2]]",       "Title: x",
                                 "a,", "\"quoted\"", "<b>%1&", "미로 第3关 🙂", "#"};
        Chance chance(1);
        for (int round = 0; round < 300; ++round) {
            QList<Level> levels;
            for (int count = chance.between(1, 4); count > 0; --count)
                levels.append({randomMap(chance), chance.pick(titles)});
            QCOMPARE(summary(readMapBytes(writeMaps(levels).toUtf8()).maps), summary(levels));
        }
    }

    void aLineBreakInATitleCannotBreakTheFile() {
        QCOMPARE(summary(readMaps(writeMaps({{mapOf("41/15"), "a\n11\u2028b"}}))), "a 11 b=41/15");
    }

    void mutatedFilesAreReadOrRefused() {
        const QList<QByteArray> samples{"Title: a\n4 1 2\n3 1 5\n\n#2\n41\n15\n", "m[2] = {{4,1},{1,5}}; // x",
                                        "412/315\n\"４\";1"};
        const QByteArray alphabet("0125 \n\r,;[]{}()/#=\":x\xff\xef\xbc\0", 25);
        Chance chance(1);
        int refused = 0;
        for (int round = 0; round < 20'000; ++round) {
            QByteArray bytes = chance.pick(samples);
            for (int edits = chance.between(1, 5); edits > 0; --edits)
                bytes.replace(chance.below(static_cast<int>(bytes.size()) + 1), chance.below(3),
                              QByteArray(chance.below(3), chance.pick(alphabet)));
            if (const MapsRead read = readMapBytes(bytes).maps)
                QCOMPARE(summary(readMaps(writeMaps(*read))), summary(read));
            else
                refused += describe(read.error()).isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 1000 && refused < 19'000);
    }

    void aMarkedFileIsDecodedAndAnUnmarkedOneStillGivesItsMap() {
        const QString text = "골목\r\n4 1\u00a02\r\n3 1 5\r\n";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QCOMPARE(summary(readMapBytes(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)).maps),
                     "골목=412/315");
            const MapFile unmarked = readMapBytes(QStringEncoder(encoding)(text));
            QVERIFY2(summary(unmarked.maps).endsWith("412/315"), qPrintable(summary(unmarked.maps)));
            QCOMPARE(unmarked.legibility == Legibility::Sure, encoding == QStringEncoder::Utf8);
        }
    }

    void anOldEncodingIsNeverGuessedButCanBeChosen() {
        if (!Encoding::named("windows-949"))
            QSKIP("This Qt was built without the old Windows encodings");
        for (const auto& [name, title, hex] :
             {std::tuple("windows-949", "미로", "b9ccb7ce"), std::tuple("windows-949", "1단계", "31b4dcb0e8"),
              std::tuple("windows-949", "레벨 12", "b7b9baa7203132"), std::tuple("GB18030", "第3关", "b5da33b9d8"),
              std::tuple("windows-1252", "Café", "436166e9")}) {
            const QByteArray wideSpace = QString(name).endsWith("1252") ? "\xa0" : "\xa1\xa1";
            const QByteArray bytes =
                QByteArray::fromHex(hex) + QByteArray("\n4_1_2_1_1\n3_1_5_1_1").replace('_', wideSpace);
            const MapFile plain = readMapBytes(bytes);
            QVERIFY2(summary(plain.maps).endsWith("41211/31511") && plain.legibility == Legibility::Garbled,
                     qPrintable(title + summary(plain.maps)));
            QCOMPARE(summary(readMapBytes(bytes, Encoding::named(name)).maps), title + QString("=41211/31511"));
        }
        const QByteArray wide = QByteArray::fromHex("a3b4a3b10aa3b1a3b5"); // 41 and 15, in full width
        QVERIFY(summary(readMapBytes(wide).maps).contains("If it has full-width digits"));
        QCOMPARE(summary(readMapBytes(wide, Encoding::named("windows-949")).maps), "41/15");
    }

    void notesAreWrittenBackWhereTheyStood() {
        const QString text = QString("line\n").repeated(20) +
                             "Title: One\n4 1\n1 5\n\nrows 1 2 3\nTitle:\n4 1 1\n1 1 5\n\nto do: more\n";
        QCOMPARE(writeMaps(*readMaps(text)), text);
        QVERIFY(!readMapBytes(text.toUtf8()).holdsMore);
        QVERIFY(readMapBytes("m = [[4,1],[1,5]] # mine").holdsMore);
    }

    void theExampleInTheManualCanBeWon() {
        const QString manual = QString::fromUtf8(contentOf(TESTS_FOLDER "/../docs/formats.md"));
        QVERIFY(solve(readMaps(manual.section("```", 1, 1))->first().map).length());
    }
};

MADANG_SUITE(MapFileTest)
#include "map_file_test.moc"
