#include "app/help_dialog.h"
#include "common/support/window_driver.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBrowser>

using namespace madang;
using namespace madang::test;

namespace {

/// The texts that still hold an English word. Key names, formats and the like are the same in any language.
QString englishIn(const QWidget& root) {
    static const QRegularExpression universal(
        R"(<[^>]*>|\*?\.\w+|\b(Madang|English|Ctrl|Shift|Enter|Space|Delete|Tab|Esc|MiB|PBN|LIN|PDF|HCP|DDS|Qt)\b)");
    static const QRegularExpression word("[A-Za-z]{3,}");
    QStringList left;
    for (const QString& text : WindowDriver::allTexts(root)) {
        if (QString(text).remove(universal).contains(word))
            left << text;
    }
    return left.join(" | ");
}

/// Leaves every tab in mid-game, with a log, an error or a banner where it has one.
void playEverywhere(const WindowDriver& app) {
    app.press("Ctrl+1 Left Down");
    app.paste("41\n17");
    app.press("Ctrl+2 4 Space");
    app.paste("41\n1");
    app.press("Ctrl+3 1 Return 2 Return 3 Return");
    app.press("Ctrl+4 End Return End Return End F2");
    app.press("Ctrl+5 Space End Space End");
    app.press("Ctrl+6");
    app.paste("[Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -\"] [Deal \"N:2... - - -\"]");
    QTRY_VERIFY(app.notices().contains("skipped"));
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstLaunchFollowsTheSystem() {
        QCOMPARE(preferredLanguage({"ko-KR"}), Language::Korean);
        QCOMPARE(preferredLanguage({"zh-TW"}), Language::Chinese);
        QCOMPARE(preferredLanguage({"fr-FR", "zh-SG", "en"}), Language::Chinese);
        QCOMPARE(preferredLanguage({"en-GB", "ko"}), Language::English);
        QCOMPARE(preferredLanguage({"C"}), Language::English);
    }

    void nothingStaysEnglishAfterASwitchInMidGame() {
        const WindowDriver app;
        playEverywhere(app);
        QVERIFY(englishIn(app.window()).contains("You called"));
        for (const auto& [index, face] : {std::pair(1, "Noto Sans CJK KR"), std::pair(2, "Noto Sans CJK SC")}) {
            app.choose("languageChooser", index);
            QCOMPARE(englishIn(app.window()), "");
            for (const QWidget* widget : app.window().findChildren<QLabel*>())
                QCOMPARE(widget->font().families().first(), face);
        }
    }

    void everyTabHasHelpInEveryLanguage() {
        const WindowDriver app;
        app.press("F1");
        QSet<QString> texts;
        for (const Language language : allLanguages) {
            app.choose("languageChooser", static_cast<int>(language));
            for (const PageEntry& entry : allPages()) {
                app.clickTab(entry.id);
                const QString help = app.find<HelpDialog>().findChild<QTextBrowser*>()->toPlainText();
                QVERIFY2(help.startsWith(entry.title()) && !help.contains("**"), qPrintable(help));
                texts << help;
            }
        }
        QCOMPARE(texts.size(), allPages().size() * 3);
    }

    void qtsOwnDialogsFollow() {
        const WindowDriver app("editor");
        app.press("Space");
        app.choose("languageChooser", 1);
        // The question about unsaved changes, then Madang's own dialogs.
        for (const char* keys : {"Ctrl+N", "Ctrl+E", "Ctrl+1 Ctrl+G", "Ctrl+3 Ctrl+E", "Ctrl+Shift+N", "Ctrl+4 Ctrl+N",
                                 "Ctrl+5 Ctrl+N", "Ctrl+6 Ctrl+Shift+N", "Ctrl+I", "Ctrl+/"}) {
            app.press(keys);
            QCOMPARE(englishIn(*app.dialog()), "");
            app.press("Esc");
        }
    }

    void everyPanelFitsTheSmallestWindow() {
        const WindowDriver app;
        playEverywhere(app);
        app.window().resize(800, 560);
        for (const Language language : allLanguages) {
            app.choose("languageChooser", static_cast<int>(language));
            for (const PageEntry& entry : allPages()) {
                app.clickTab(entry.id);
                const auto& scroller = app.find<QScrollArea>("scroller");
                QVERIFY2(scroller.widget()->width() <= scroller.viewport()->width(), qPrintable(entry.title()));
            }
        }
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
