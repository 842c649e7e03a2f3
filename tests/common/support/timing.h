#pragma once

#include "support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace madang::test {

inline double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Opens a file, presses keys, and prints the longest stretch for which the UI thread was held.
inline void timeInputs(const WindowDriver& app, const char* what, const QString& file, const QString& keys) {
    std::pair<double, QString> slowest;
    const auto note = [&](const QString& name, const std::function<void()>& act, int watchMs) {
        slowest = std::max(slowest, {millisecondsOf(act), name});
        for (const QDeadlineTimer end(watchMs); !end.hasExpired(); QThread::msleep(1))
            slowest = std::max(slowest, {millisecondsOf([] { QApplication::processEvents(); }), "after " + name});
    };
    note(
        "opening", [&] { app.window().openFile(app.path(file)); }, 3000);
    for (const QString& name : keys.split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        note(
            name, [&] { QTest::keyClick(app.window().windowHandle(), key.key(), key.keyboardModifiers()); }, 500);
    }
    std::printf("%s: slowest input %.0f ms, %s (budget 50)\n", what, slowest.first, qPrintable(slowest.second));
}

} // namespace madang::test
