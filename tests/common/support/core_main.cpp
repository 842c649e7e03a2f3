#include "support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return madang::test::runSuite(QCoreApplication::arguments());
}
