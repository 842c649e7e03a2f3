#pragma once

#include "core/clock.h"

#include <QPointer>

namespace madang::test {

/// A clock that stands still until the test moves it.
class ManualClock : public Clock {
public:
    void after(std::chrono::milliseconds, QObject& context, const std::function<void()>& call) override {
        m_due.append({&context, call});
    }

    /// Lets as much time pass as anything has asked for so far.
    void tick() {
        for (const auto& [context, call] : std::exchange(m_due, {})) {
            if (context)
                call();
        }
    }

private:
    QList<std::pair<QPointer<QObject>, std::function<void()>>> m_due;
};

} // namespace madang::test
