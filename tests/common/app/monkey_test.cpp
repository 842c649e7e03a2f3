#include "support/monkey.h"
#include "support/window_driver.h"

using namespace madang;
using namespace madang::test;

namespace {

QStringList warnings;

void noteWarning(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type != QtDebugMsg && type != QtInfoMsg && !message.contains("This plugin does not support"))
        warnings << message;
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
        letMonkeyPlay(app.window(), seed, std::max(2000, qEnvironmentVariableIntValue("MADANG_MONKEY_EVENTS")));
        app.restart();
        qInstallMessageHandler(usual);
        warnings.removeDuplicates();
        QVERIFY2(warnings.isEmpty(), qPrintable(warnings.join('\n')));
        for (const PageEntry& entry : allPages())
            app.clickTab(entry.id);
        QVERIFY(!app.find<QWidget>("central").findChild<NoticeBar*>("notice", Qt::FindDirectChildrenOnly)->isVisible());
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
