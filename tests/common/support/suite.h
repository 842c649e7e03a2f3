#pragma once

#include <QTest>

#include <memory>

/// Goes after the class in a *_test.cpp file, where Qt Test would have QTEST_MAIN. The suite takes the file's name.
#define MADANG_SUITE(Class) static const bool added##Class = madang::test::addSuite<Class>(__FILE__);

namespace madang::test {

using MakeSuite = std::unique_ptr<QObject> (*)();

bool addSuite(const char* file, MakeSuite make) noexcept;

template <class Suite>
bool addSuite(const char* file) noexcept {
    return addSuite(file, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
}

/// Runs the suite that the first argument names, and hands the other arguments to Qt Test. Returns the exit status.
int runSuite(QStringList arguments);

} // namespace madang::test
