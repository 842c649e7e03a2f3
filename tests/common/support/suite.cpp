#include "support/suite.h"

#include <QFileInfo>
#include <QMap>

#include <cstdio>

namespace madang::test {
namespace {

QMap<QString, MakeSuite>& suites() {
    static QMap<QString, MakeSuite> byName;
    return byName;
}

} // namespace

bool addSuite(const char* file, MakeSuite make) noexcept {
    suites().insert(QFileInfo(QString::fromUtf8(file)).baseName(), make);
    return true;
}

int runSuite(QStringList arguments) {
    const MakeSuite make = suites().value(arguments.value(1));
    if (!make) {
        std::fprintf(stderr, "Usage: %s SUITE [Qt Test's arguments]\nThe suites are: %s\n",
                     qPrintable(arguments.first()), qPrintable(suites().keys().join(' ')));
        return 2;
    }
    arguments.removeAt(1);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi); // as QTEST_MAIN does
    return QTest::qExec(make().get(), arguments);
}

} // namespace madang::test
