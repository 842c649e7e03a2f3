#include "core/job.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>
#include <mutex>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace madang {
namespace {

// More threads than cores, so that a short job never waits in line behind long searches.
constexpr int fewestThreads = 12;

void prepareThreads() {
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), fewestThreads));
#ifdef __GLIBC__
    // Left to itself, glibc lets each thread keep as much memory as the largest search gave back.
    constexpr int smallestBlockToReturn = 1024 * 1024;
    mallopt(M_MMAP_THRESHOLD, smallestBlockToReturn);
    mallopt(M_TRIM_THRESHOLD, smallestBlockToReturn);
#endif
}

} // namespace

Job::~Job() {
    cancel();
}

void Job::launch(std::function<void(const Context&)> work) {
    cancel();
    static std::once_flag prepared;
    std::call_once(prepared, prepareThreads);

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
