#include "app/dialogs/help_dialog.h"
#include "support/suite.h"
#include "support/tour.h"

#include <QApplication>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBrowser>

using namespace madang;
using namespace madang::test;

namespace {

/// The texts that still hold an English word. Key names, formats and the like are the same in any language.
QString englishIn(const QWidget& root) {
    static const QRegularExpression universal(
        R"(<[^>]*>|\*?\.\w+|\b(Madang|English|Ctrl|Shift|Enter|Space|Delete|Tab|Esc|MiB|Letter|PNG|SVG|PBN|LIN|PDF|HCP|DDS|Qt|[AKQ]+x+)\b)");
    static const QRegularExpression word("[A-Za-z]{3,}");
    QStringList left;
    for (const QString& text : WindowDriver::allTexts(root)) {
        if (QString(text).remove(universal).contains(word))
            left << text;
    }
    return left.join(" | ");
}

QStringList clashesIn(const QWidget& menu) {
    QStringList clashes;
    QMap<QKeySequence, QString> taken;
    for (const QAction* action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            clashes << taken[key] + " / " + action->text();
        taken[key] = action->text();
    }
    return clashes;
}

void playEverywhere(const WindowDriver& app) {
    for (const Tour& tour : allTours())
        tour.play(app);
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
        QVERIFY(englishIn(app.window()).contains("Undo"));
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

    void noMenuRepeatsAMnemonic() {
        const WindowDriver app;
        playEverywhere(app);
        QStringList clashes;
        for (const Language language : allLanguages) {
            app.choose("languageChooser", static_cast<int>(language));
            for (const PageEntry& entry : allPages()) {
                app.clickTab(entry.id);
                clashes += clashesIn(*app.window().menuBar());
                for (const QMenu* menu : app.window().findChildren<QMenu*>())
                    clashes += clashesIn(*menu);
            }
        }
        clashes.removeDuplicates();
        for (const QString& clash : std::as_const(clashes))
            qWarning("%s", qUtf8Printable(clash));
        QVERIFY(clashes.isEmpty());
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

    void everyDialogFollows() {
        const WindowDriver app;
        app.choose("languageChooser", 1);
        for (const Tour& tour : allTours()) {
            app.clickTab(tour.id);
            for (const QString& keys : tour.dialogs + QStringList{"Ctrl+I", "Ctrl+/"}) {
                app.press(keys);
                QCOMPARE(englishIn(*app.dialog()), "");
                app.press("Esc");
            }
        }
    }
};

MADANG_SUITE(LanguageTest)
#include "language_test.moc"
