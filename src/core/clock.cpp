#include "core/clock.h"

#include <QTimer>

namespace madang {
namespace {

class SystemClock : public Clock {
public:
    void after(std::chrono::milliseconds delay, QObject& context, const std::function<void()>& call) override {
        QTimer::singleShot(delay, &context, call);
    }
};

SystemClock eventLoopClock;
Clock* systemClock = &eventLoopClock;

} // namespace

Clock& Clock::system() {
    return *systemClock;
}

void Clock::setSystem(Clock& clock) {
    systemClock = &clock;
}

void Alarm::set(std::chrono::milliseconds delay) {
    m_isSet = true;
    ++m_timesSet;
    m_clock.after(delay, *this, [this, setting = m_timesSet] {
        if (!m_isSet || setting != m_timesSet)
            return;
        m_isSet = false;
        emit rang();
    });
}

} // namespace madang
