#include "support/people.h"
#include "support/suite.h"
#include "support/tour.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QScrollArea>
#include <QTabBar>

using namespace madang;
using namespace madang::test;

namespace {

/// Gathers what `fault` finds among the visible widgets of every tab and dialog.
QString faultsOn(const WindowDriver& app, const std::function<bool(QWidget&)>& fault) {
    QStringList found;
    QStringList everyScreen{"Ctrl+I", "Ctrl+/"};
    for (int tab = 0; tab < allPages().size(); ++tab) {
        everyScreen << keysOfTab(tab).toString();
        everyScreen += Tour::of(allPages()[tab].id).dialogs;
    }
    for (const QString& keys : std::as_const(everyScreen)) {
        app.press(keys);
        for (QWidget* widget :
             (app.dialog() ? static_cast<QWidget*>(app.dialog()) : &app.window())->findChildren<QWidget*>()) {
            if (widget->isVisible() && fault(*widget))
                found << keys + ": " + widget->metaObject()->className() + ' ' + widget->objectName();
        }
        app.press("Esc");
    }
    return found.join('\n');
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlHasAName() {
        const WindowDriver app;
        const QString nameless = faultsOn(app, [](QWidget& widget) {
            const bool isStop = (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy();
            const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(&widget);
            return isStop && seen->text(QAccessible::Name).isEmpty() && widget.accessibleName().isEmpty();
        });
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless));
    }

    void escapeClosesNoticesAndGoesBackToTheBoardFromAnywhere() {
        const WindowDriver app;
        QVERIFY(!app.notices().isEmpty());
        app.find<QTabBar>().setFocus();
        app.press("Esc");
        QCOMPARE(app.notices(), "");
        QVERIFY(app.find<BoardWidget>().hasFocus());
    }

    void aTipIsShownOnTheFirstVisitOnly() {
        WindowDriver app(allPages().last().id);
        QVERIFY(app.notices().contains(allPages().last().tip()));
        app.restart();
        QCOMPARE(app.notices(), "");
    }

    void eachPersonIsShownTheTip() {
        for (const PageEntry& entry : allPages()) {
            const WindowDriver app(entry.id);
            const QString tip = app.notices(); // or a first lesson in its place
            addPeople(app, {"Mina", "Jun"});
            app.press("Esc");
            QVERIFY2(!app.notices().contains(tip), qPrintable(entry.id));
            app.click("person1");
            app.letTimePass();
            QCOMPARE(app.notices(), tip);
        }
    }

    void aTipLeavesWithTheFirstMove() {
        const WindowDriver app(allPages().last().id);
        app.press(Tour::of(app.tab()).move);
        QTRY_VERIFY(!app.notices().contains(allPages().last().tip()));
    }

    void thePanelGrowsWithTheWindowAndFitsTheSmallest() {
        const WindowDriver app;
        app.window().resize(1920, 1080);
        QTRY_COMPARE(app.find<QLabel>("subheading").font().pixelSize(), 22);
        QCOMPARE(app.find<QLabel>("heading").font().pixelSize(), 37);
        app.window().resize(800, 560);
        for (const Language language : allLanguages) {
            app.choose("languageChooser", static_cast<int>(language));
            for (const PageEntry& entry : allPages()) {
                app.clickTab(entry.id);
                const auto& panel = app.find<QScrollArea>("scroller");
                QTRY_VERIFY2(panel.widget()->height() <= panel.height(), qPrintable(entry.id));
            }
        }
        app.press("F11");
        QVERIFY(app.window().isFullScreen());
    }

    void theTabBarsScrollButtonsSayWhichWayTheyGo() {
        const WindowDriver app;
        QCOMPARE(app.find<QAbstractButton>("ScrollLeftButton").accessibleName(), "Earlier tabs");
        QCOMPARE(app.find<QAbstractButton>("ScrollRightButton").accessibleName(), "Later tabs");
    }

    void nothingIsClippedWithALargeFont() {
        QFont large = QApplication::font();
        large.setPixelSize(20);
        QApplication::setFont(large);
        const WindowDriver app;
        app.window().resize(1366, 720); // a small laptop's screen
        for (const Language language : allLanguages) {
            app.choose("languageChooser", static_cast<int>(language));
            const QString clipped = faultsOn(app, [](QWidget& widget) {
                if (const auto* scroller = qobject_cast<QScrollArea*>(&widget))
                    return scroller->widget()->width() > scroller->viewport()->width();
                if (const auto* label = qobject_cast<QLabel*>(&widget); label)
                    return label->height() < label->heightForWidth(label->width());
                return qobject_cast<QAbstractButton*>(&widget) && widget.width() < widget.minimumSizeHint().width();
            });
            QVERIFY2(clipped.isEmpty(), qPrintable(clipped));
        }
    }
};

MADANG_SUITE(AccessibilityTest)
#include "accessibility_test.moc"
