#include "app/page_tab.h"
#include "core/json.h"
#include "support/invariants.h"
#include "support/monkey.h"
#include "support/suite.h"
#include "support/window_driver.h"

using namespace madang;
using namespace madang::test;

namespace {

QStringList warnings;

void noteWarning(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type != QtDebugMsg && type != QtInfoMsg && !message.contains("This plugin does not support"))
        warnings << message;
}

/// The game's own invariants hold, and its save would be read back.
bool isSound(Model& model) {
    try {
        model.prepareRestore(model.snapshot()());
    } catch (const json::Damaged&) {
        return false;
    }
    return std::ranges::all_of(invariants(), [&](const Invariant& holds) { return holds(model); });
}

} // namespace

/// MADANG_MONKEY_EVENTS and MADANG_MONKEY_SEED ask for a longer or another run.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomInputBreaksNothing() {
        const int seed = qEnvironmentVariableIntValue("MADANG_MONKEY_SEED");
        WindowDriver app({}, Motion::Normal, seed);
        const QtMessageHandler usual = qInstallMessageHandler(noteWarning);
        QSet<QString> screens;
        const auto inspect = [&] {
            for (const QWidget* widget : app.window().findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->inherits("QDialog") || widget->inherits("madang::BoardWidget")))
                    screens << (widget->objectName().isEmpty() ? widget->metaObject()->className()
                                                               : widget->objectName());
            }
            if (const Page* page = app.find<PageTab>(app.tab()).page(); page && !isSound(page->model()))
                warnings << "An invariant is broken on the tab " + app.tab();
        };
        letMonkeyPlay(app.window(), seed, std::max(2000, qEnvironmentVariableIntValue("MADANG_MONKEY_EVENTS")), 0,
                      inspect);
        std::printf("Reached: %s\n", qPrintable(QStringList(screens.values()).join(' ')));
        app.restart();
        qInstallMessageHandler(usual);
        warnings.removeDuplicates();
        QVERIFY2(warnings.isEmpty(), qPrintable(warnings.join('\n')));
        for (const PageEntry& entry : allPages())
            app.clickTab(entry.id);
        QVERIFY(!app.find<QWidget>("central").findChild<NoticeBar*>("notice", Qt::FindDirectChildrenOnly)->isVisible());
    }
};

MADANG_SUITE(MonkeyTest)
#include "monkey_test.moc"
