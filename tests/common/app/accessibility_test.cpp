#include "common/support/window_driver.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QScrollArea>
#include <QTabBar>

using namespace madang;
using namespace madang::test;

namespace {

constexpr std::array everyScreen{"Ctrl+1",        "Ctrl+2",       "Ctrl+3",        "Ctrl+4",
                                 "Ctrl+5",        "Ctrl+6",       "Ctrl+1 Ctrl+E", "Ctrl+G",
                                 "Ctrl+3 Ctrl+E", "Ctrl+Shift+N", "Ctrl+4 Ctrl+N", "Ctrl+6 Ctrl+Shift+N",
                                 "Ctrl+I",        "Ctrl+/"};

/// Gathers what `fault` finds among the visible widgets of every tab and dialog.
QString faultsOn(const WindowDriver& app, const std::function<bool(QWidget&)>& fault) {
    QStringList found;
    for (const char* keys : everyScreen) {
        app.press(keys);
        for (QWidget* widget :
             (app.dialog() ? static_cast<QWidget*>(app.dialog()) : &app.window())->findChildren<QWidget*>()) {
            if (widget->isVisible() && fault(*widget))
                found << QString(keys) + ": " + widget->metaObject()->className() + ' ' + widget->objectName();
        }
        app.press("Esc");
    }
    return found.join('\n');
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardShowsItsCellsAndTheyCanBePressed() {
        const WindowDriver app("editor");
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&app.find<BoardWidget>());
        QCOMPARE(board->childCount(), 25);
        board->child(7)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(board->child(7)->text(QAccessible::Name), "Row 2, column 3: Wall");
        app.press("Down");
        QCOMPARE(board->indexOfChild(board->focusChild()), 5);
    }

    void everyControlHasAName() {
        const WindowDriver app;
        const QString nameless = faultsOn(app, [](QWidget& widget) {
            const bool isStop = (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy();
            const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(&widget);
            return isStop && seen->text(QAccessible::Name).isEmpty() && widget.accessibleName().isEmpty();
        });
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless));
    }

    void tabGoesFromTheBoardDownThePanel() {
        const WindowDriver app("bingo");
        QStringList stops;
        for (int step = 0; step < 4; ++step) {
            app.press("Tab");
            stops << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(stops, (QStringList{"levelBox", "hintButton", "arrangeButton", "optionsButton"}));
    }

    void noticesAreWhereTheEyeExpectsThemInTheTabOrder() {
        const WindowDriver app("tilt");
        app.paste("11/15"); // refused above the board, while the tip is below it
        QStringList stops;
        for (int step = 0; step < 5; ++step) {
            app.press("Shift+Tab");
            stops << QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name);
        }
        QCOMPARE(stops.mid(0, 2), (QStringList{"Close", "Edit a copy"}));
        QCOMPARE(stops.last(), "Close");
        app.press("Return");
        QVERIFY(app.notices().contains("needs a red"));
        QVERIFY(!app.notices().contains("F1"));
    }

    void escapeClosesNoticesAndGoesBackToTheBoardFromAnywhere() {
        const WindowDriver app("tilt");
        app.paste("x");
        app.find<QTabBar>().setFocus();
        app.press("Esc");
        QCOMPARE(app.notices(), "");
        QVERIFY(app.find<BoardWidget>().hasFocus());
    }

    void aTipIsShownOnTheFirstVisitOnly() {
        WindowDriver app("bingo");
        QVERIFY(app.notices().contains("Click a number"));
        app.restart();
        QCOMPARE(app.notices(), "");
    }

    void nothingIsClippedWithALargeFont() {
        QFont large = QApplication::font();
        large.setPointSizeF(large.pointSizeF() * 1.5);
        QApplication::setFont(large);
        const WindowDriver app;
        app.window().resize(1366, 720); // a small laptop's screen
        for (const Language language : allLanguages) {
            app.choose("languageChooser", static_cast<int>(language));
            const QString clipped = faultsOn(app, [](QWidget& widget) {
                if (const auto* scroller = qobject_cast<QScrollArea*>(&widget))
                    return scroller->widget()->width() > scroller->viewport()->width();
                if (const auto* label = qobject_cast<QLabel*>(&widget);
                    label && !label->inherits("madang::FigureLabel"))
                    return label->height() < label->heightForWidth(label->width());
                return qobject_cast<QAbstractButton*>(&widget) && widget.width() < widget.minimumSizeHint().width();
            });
            QVERIFY2(clipped.isEmpty(), qPrintable(clipped));
        }
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
