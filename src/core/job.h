#pragma once

#include <QObject>

#include <functional>

class QFutureWatcherBase;

namespace madang {

/// Asked now and then by long work: true means give up.
using Cancelled = std::function<bool()>;

inline bool neverCancelled() {
    return false;
}

/// One piece of work at a time, off the UI thread. Starting another, cancelling, or destroying the job drops whatever
/// the old work still has to say, so an answer for an old position never arrives.
class Job : public QObject {
    Q_OBJECT

public:
    using Reply = std::function<void()>;

    struct Context {
        Cancelled cancelled;
        std::function<void(const Reply&)> post; ///< runs a reply on the job's thread, to report progress
    };

    using QObject::QObject;
    ~Job() override;

    /// Runs `work(context)` on another thread, then `done(result)` on this one.
    /// The work may outlive the job, so it must use only what it captured by value.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([this, work = std::move(work), done = std::move(done)](const Context& context) {
            context.post([this, done, result = work(context)] {
                release();
                done(result);
            });
        });
    }

    /// The same for work on some input. With little input it is done before this returns, so the next key finds it
    /// done.
    template <class Work, class Done>
    void startOn(qint64 inputBytes, Work work, Done done) {
        if (inputBytes > littleInput)
            return start(std::move(work), std::move(done));
        cancel();
        done(work(Context{neverCancelled, [](const Reply& reply) { reply(); }}));
    }

    void cancel();
    bool isRunning() const { return m_watcher != nullptr; }

private:
    static constexpr qint64 littleInput = 100'000;

    void launch(std::function<void(const Context&)> work);
    void release();

    QFutureWatcherBase* m_watcher = nullptr;
};

} // namespace madang
