#include "widgets/board/emoji.h"
#include "widgets/board/painting.h"
#include "widgets/documents/printing.h"

#include "support/suite.h"

#include <QBuffer>
#include <QFontDatabase>
#include <QPdfWriter>

using namespace madang;

namespace {

QStringList linesFitted(const QString& text, QSizeF room) {
    QStringList lines;
    for (const FittedLine& line : fitText(text, room, {25, Qt::black}).lines)
        lines << line.text;
    return lines;
}

} // namespace

class TextFittingTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsCutAndAllOfItFits() {
        for (const QString& text :
             {QString("a"), QString("x").repeated(5000), QString("one two\n\nthree ").repeated(40),
              QString("대한민국 임시정부").repeated(9), QString("中华人民共和国，").repeated(25)}) {
            for (const QSizeF room : {QSizeF(90, 90), QSizeF(700, 20), QSizeF(8, 300)}) {
                const FittedText fitted = fitText(text, room, {25, Qt::black});
                QCOMPARE(linesFitted(text, room).join("").remove(' '), text.simplified().remove(' '));
                QVERIFY(static_cast<double>(fitted.lines.size()) * linePitch * fitted.size < room.height() + 0.1);
                for (const FittedLine& line : fitted.lines)
                    QVERIFY(line.width * fitted.size < room.width() + 0.1);
            }
        }
    }

    void aLineBreakIsKept() {
        QCOMPARE(linesFitted("You have 32.\n\nGo on", {900, 900}), (QStringList{"You have 32.", "", "Go on"}));
    }

    void aWordStaysWholeAndFillsItsWidth() {
        const FittedText fitted = fitText("electromagnetism", {90, 90}, {25, Qt::black});
        QCOMPARE(fitted.lines.size(), 1);
        QVERIFY(fitted.lines.first().width * fitted.size > 89);
        QCOMPARE(linesFitted("국립중앙박물관 어린이", {90, 90}), (QStringList{"국립중앙박물관", "어린이"}));
    }

    void aWordThatWouldBeTinyIsBrokenIntoEvenParts() {
        QCOMPARE(linesFitted("electromagnetism", {50, 30}), (QStringList{"electrom", "agnetism"}));
        const QStringList parts = linesFitted(QString("abcdef").repeated(10), {90, 90});
        QVERIFY(parts.size() > 2 && parts.first().size() - parts.last().size() <= 1);
    }

    void anEmojiIsPrintedAndHeldOnce() {
        if (!QFontDatabase::hasFamily("Noto Color Emoji"))
            QSKIP("There is no face for emoji here");
        QVERIFY(hasEmoji(u"⚽") && !hasEmoji(u"♠♥♦♣★→"));
        QCOMPARE(runsOf("a 👩‍🚀🇰🇷 b").size(), 4);
        const auto imagesIn = [](int pages) {
            QBuffer file;
            file.open(QIODevice::WriteOnly);
            QPdfWriter writer(&file);
            const auto paintPage = [](QPainter& painter, int) { drawLabel(painter, {0, 0, 90, 30}, "a 🍎", {}); };
            printWhole(writer, {pages, {100, 100}, paintPage}, [](int) { return true; });
            return file.data().count("/Subtype /Image");
        };
        QVERIFY(imagesIn(1) > 0);
        QCOMPARE(imagesIn(5), imagesIn(1));
    }
};

MADANG_SUITE(TextFittingTest)
#include "text_fitting_test.moc"
