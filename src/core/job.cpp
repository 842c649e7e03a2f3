#include "core/job.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace madang {
namespace {

// More threads than cores, so that a short job never waits in line behind long searches.
constexpr int fewestThreads = 12;

} // namespace

Job::~Job() {
    cancel();
}

void Job::launch(std::function<void(const Context&)> work) {
    cancel();
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), fewestThreads));

    auto* watcher = new QFutureWatcher<Reply>(this);
    m_watcher = watcher;
    connect(watcher, &QFutureWatcherBase::resultReadyAt, this, [this, watcher](int index) {
        if (watcher == m_watcher)
            watcher->resultAt(index)();
    });
    watcher->setFuture(QtConcurrent::run([work = std::move(work)](QPromise<Reply>& promise) {
        work({[&promise] { return promise.isCanceled(); },
              [&promise](const Reply& reply) { promise.addResult(reply); }});
    }));
}

void Job::cancel() {
    if (!m_watcher)
        return;
    m_watcher->cancel();
    release();
}

void Job::release() {
    std::exchange(m_watcher, nullptr)->deleteLater();
}

} // namespace madang
