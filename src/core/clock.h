#pragma once

#include <QObject>

#include <chrono>
#include <functional>

namespace madang {

/// The passing of time, for whatever happens after a pause. Tests have a clock of their own, and so never sleep.
class Clock {
public:
    virtual ~Clock() = default;

    /// The one that Qt's event loop drives, unless a test of the whole window has put its own in that place.
    static Clock& system();
    static void setSystem(Clock& clock);

    /// Calls the function once, later, unless the context is gone by then.
    virtual void after(std::chrono::milliseconds delay, QObject& context, const std::function<void()>& call) = 0;
};

/// Rings once each time that it is set, unless it is cancelled first.
class Alarm : public QObject {
    Q_OBJECT

public:
    explicit Alarm(Clock& clock = Clock::system(), QObject* parent = nullptr) : QObject(parent), m_clock(clock) {}

    bool isSet() const { return m_isSet; }
    void set(std::chrono::milliseconds delay);
    void cancel() { m_isSet = false; }

signals:
    void rang();

private:
    Clock& m_clock;
    std::uint64_t m_timesSet = 0; ///< tells the latest setting from those that were given up
    bool m_isSet = false;
};

} // namespace madang
